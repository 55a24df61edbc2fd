version: 2

seeds:
  - name: default_dispositions
    description: >
      What each spelling of a discharge disposition means: UB-04 and FHIR codes, OMOP's concepts, MIMIC's wording and
      everyday words. Case, punctuation and a code's leading zero make no difference.
    config:
      column_types: {spelling: string, disposition: string}
      meta: {key: [spelling]}
    columns:
      - {name: spelling, description: As your extract writes it., config: {meta: {required: true}}}
      - name: disposition
        description: >
          `died`, `ama` and `transfer` (to another acute hospital) are not index discharges.
          `still_in_hospital` is no discharge, and `cancelled` retracts the encounter.
        config:
          meta:
            required: true
            accepted: [home, home_health, transfer, died, ama, snf, rehab, long_term_care, psychiatric, hospice, other_facility, other, still_in_hospital, cancelled]
