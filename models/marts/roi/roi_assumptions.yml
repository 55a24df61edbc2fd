version: 2

models:
  - name: roi_assumptions
    description: "The assumptions in force, one row per assumption set, name and arm that is named, with their sources."
    columns:
      - {name: scenario, data_type: string, description: "{{ doc('scenario') }}"}
      - {name: name, data_type: string, description: "The assumption, as it is named in the setting `roi_assumptions`."}
      - {name: value, data_type: double, description: "Its most likely value. Null for an effect that the assumption set does not assume."}
      - {name: low, data_type: double, description: "Its lowest believable value. Null if it is fixed."}
      - {name: high, data_type: double, description: "Its highest believable value. Null if it is fixed."}
      - {name: source, data_type: string, description: "Where the figure comes from."}
      - {name: is_default, data_type: boolean, description: "{{ doc('roi_is_default') }}"}
      - {name: is_used, data_type: boolean, description: "False for a planning assumption that no arm needs."}
      - {name: set_in, data_type: string, description: "The assumption set that set it: this one, or `base`."}
      - {name: title, data_type: string, description: "Its name in plain words."}
      - {name: unit, data_type: string, description: "{{ doc('roi_unit') }}"}
      - {name: position, data_type: bigint, description: "The order in which to list it."}
      - {name: arm, data_type: string, description: "The one arm that it holds for. Null in the row that holds for all the others."}
