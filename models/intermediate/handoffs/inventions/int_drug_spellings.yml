version: 2

models:
  - name: int_drug_spellings
    description: One row per drug or allergen and word that is a source for it.
