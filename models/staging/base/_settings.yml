version: 2

models:
  - {name: setting_actors, description: "The seed `default_actors`, with the user's rows laid over it."}
  - {name: setting_charlson_codes, description: "The seed `default_charlson_codes`, with the user's rows laid over it."}
  - {name: setting_cohort, description: "The seed `default_cohort`, with the user's rows laid over it."}
  - {name: setting_dispositions, description: "The seed `default_dispositions`, with the user's rows laid over it."}
  - {name: setting_encounter_classes, description: "The seed `default_encounter_classes`, with the user's rows laid over it."}
  - {name: setting_handoff_contracts, description: "The seed `default_handoff_contracts`, with the user's rows laid over it."}
  - {name: setting_handoff_standards, description: "The seed `default_handoff_standards`, with the user's rows laid over it."}
  - {name: setting_handoff_tools, description: "The seed `default_handoff_tools`, with the user's rows laid over it."}
  - {name: setting_id_sources, description: "The seed `default_id_sources`, with the user's rows laid over it."}
  - {name: setting_kpi_catalog, description: "The seed `default_kpi_catalog`, with the user's rows laid over it."}
  - {name: setting_model_prices, description: "The seed `default_model_prices`, with the user's rows laid over it."}
  - {name: setting_note_words, description: "The seed `default_note_words`, with the user's rows laid over it."}
  - {name: setting_quality_checks, description: "The seed `default_quality_checks`, with the user's rows laid over it."}
  - {name: setting_release_arms, description: "The seed `default_release_arms`, with the user's rows laid over it."}
  - {name: setting_release_gate, description: "The seed `default_release_gate`, with the user's rows laid over it."}
  - {name: setting_roi_assumptions, description: "The seed `default_roi_assumptions`, with the user's rows laid over it."}
  - {name: setting_role_rates, description: "The seed `default_role_rates`, with the user's rows laid over it."}
  - {name: setting_settings, description: "The seed `default_settings`, with the user's rows laid over it."}
  - {name: setting_span_attributes, description: "The seed `default_span_attributes`, with the user's rows laid over it."}
  - {name: setting_span_kinds, description: "The seed `default_span_kinds`, with the user's rows laid over it."}
  - {name: setting_standard_minutes, description: "The seed `default_standard_minutes`, with the user's rows laid over it."}
  - {name: setting_tool_facts, description: "The seed `default_tool_facts`, with the user's rows laid over it."}
  - {name: setting_vocabulary, description: "The seed `default_vocabulary`, with the user's rows laid over it."}
