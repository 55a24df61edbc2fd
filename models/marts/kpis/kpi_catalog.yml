version: 2

models:
  - name: kpi_catalog
    description: "One row per KPI of the scorecard, with your overrides applied."
    config: {group: kpis}
    columns:
      - {name: kpi, data_type: string, description: "{{ doc('kpi') }}"}
      - {name: title, data_type: string, description: "{{ doc('kpi_title') }}"}
      - {name: question, data_type: string, description: The question that it answers.}
      - {name: definition, data_type: string, description: Its numerator and denominator.}
      - {name: needs, data_type: string, description: The input that switches it on.}
      - {name: lens, data_type: string, description: "{{ doc('kpi_lens') }}"}
      - {name: layer, data_type: string, description: "{{ doc('kpi_layer') }}"}
      - {name: unit, data_type: string, description: "{{ doc('kpi_unit') }}"}
      - {name: statistic, data_type: string, description: "`rate` for a share, which gets Wilson's interval. Else `mean`, which gets a t interval."}
      - {name: good_direction, data_type: string, description: "{{ doc('kpi_good_direction') }}"}
      - {name: target, data_type: double, description: "{{ doc('kpi_target') }}"}
      - {name: gate_margin, data_type: double, description: The regression that `baton check` must rule out. Null if the gate does not look at it.}
      - {name: label, data_type: string, description: "The label that it is read from, if any."}
      - {name: is_default, data_type: boolean, description: False if you added or changed it.}
