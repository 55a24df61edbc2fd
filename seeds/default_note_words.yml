version: 2

seeds:
  - name: default_note_words
    description: The English that stands around names in a note. Your own row wins for the phrases that it lists.
    config:
      column_types: {role: string, reach: string, dimension: string, amount: double, item: string, phrases: string}
      meta: {key: [role, phrases]}
    columns:
      - name: role
        description: >
          `filler` may stand between a name and its value. `break` ends a clause, and `turn` ends
          a denial too. `deny`, `stop`, `take`, `allergy`, `affirm` and `aside` are cues that say how
          a name is meant, and `replace` stops the drug before it in favour of the one after.
          A `relative` sets aside what is said of them. The words of an `alike` row stand for one another in a name.
          `unit`, `value`, `number`, `limit` and `month` help to read values.
        config:
          meta:
            required: true
            accepted: [filler, break, turn, deny, stop, replace, take, allergy, affirm, aside, relative, alike, unit, value, number, limit, month]
      - name: reach
        description: >
          Which names a cue is about: those `after` it; `either` those or, failing any, the one
          before; the one `before` it or, failing that, those after; or `all_before` it.
        config: {meta: {accepted: [after, either, before, all_before]}}
      - {name: dimension, description: "What a unit or value measures. Values compare within one dimension. `when` marks a word for the past (amount -1), for what goes on (0) or for a newer reading (1), `speech` a verb of saying, and `hedge` a word that puts a drug or finding of its clause in doubt."}
      - {name: amount, description: "The size of a unit, value or number."}
      - {name: item, description: "The item of a contract's `must_mention` that the phrase shows to be there."}
      - {name: phrases, description: "Separated by `|`.", config: {meta: {required: true}}}
