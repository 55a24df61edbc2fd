version: 2

models:
  - {name: stg_facts, description: "One row per fact as it was loaded, with its times in UTC."}
  - {name: stg_terms, description: One row per word or phrase that the matcher knows.}
  - {name: stg_alike_words, description: One row per stem that stands for others in a name.}
  - {name: stg_finding_spellings, description: One row per finding of an open ontology and exact spelling of it.}
  - {name: stg_handoff_contracts, description: "One row per contract, from the most general to the most specific."}
  - {name: stg_handoff_standards, description: One row per standard and item that it wants.}
  - {name: stg_tool_facts, description: One row per tool and place in its result where facts stand.}
