version: 2

models:
  - name: kpi_slices
    description: "One row per KPI, release, environment and slice of one dimension. The total over a dimension is the row of kpi_scorecard."
    data_tests:
      - baton.unique_key:
          arguments: {columns: [kpi, release, setting, dimension, slice]}
    config: {group: kpis}
    columns:
      - {name: kpi, data_type: string, description: "{{ doc('kpi') }}"}
      - {name: release, data_type: string, description: "{{ doc('release') }}"}
      - {name: setting, data_type: string, description: "{{ doc('setting') }}"}
      - {name: dimension, data_type: string, description: "`task_template`, `ux_pattern`, `persona`, `model`, `facility`, `age_band`, `sex`, `race` or `language`."}
      - {name: slice, data_type: string, description: "The dimension's value, or `unknown`."}
      - {name: is_patient_group, data_type: boolean, description: "True for facility, age band, sex, race and language."}
      - {name: patients, data_type: bigint, description: "The patients measured, for a patient group. An episode with no known patient counts as one."}
      - {name: numerator, data_type: double, description: "{{ doc('kpi_numerator') }}"}
      - {name: denominator, data_type: double, description: "{{ doc('kpi_denominator') }}"}
      - {name: value, data_type: double, description: "{{ doc('kpi_value') }}"}
      - {name: ci_low, data_type: double, description: "{{ doc('ci_low') }}"}
      - {name: ci_high, data_type: double, description: "{{ doc('ci_high') }}"}
      - {name: reference_slice, data_type: string, description: The known slice with the most that was measured or is in doubt.}
      - {name: gap, data_type: double, description: This slice's value minus the reference slice's. Not adjusted for case mix.}
      - {name: gap_low, data_type: double, description: The lower end of the gap's 95% interval.}
      - {name: gap_high, data_type: double, description: The upper end of the gap's 95% interval.}
      - {name: p_value, data_type: double, description: "{{ doc('kpi_p_value') }}"}
      - {name: adjusted_p_value, data_type: double, description: "{{ doc('kpi_adjusted_p_value') }}"}
      - {name: verdict, data_type: string, description: "{{ doc('kpi_verdict') }}"}
      - {name: title, data_type: string, description: "{{ doc('kpi_title') }}"}
      - {name: unit, data_type: string, description: "{{ doc('kpi_unit') }}"}
      - {name: reason, data_type: string, description: "{{ doc('reason') }}"}
      - {name: is_suppressed, data_type: boolean, description: "{{ doc('is_suppressed') }}"}
      - {name: leads_with_range, data_type: boolean, description: "{{ doc('leads_with_range') }}"}
