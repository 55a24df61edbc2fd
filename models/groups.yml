version: 2

# One group per subject. Its steps in intermediate/ are private, so subjects meet only in core/.
groups:
  - name: traces
    description: Spans, put together into episodes, and the hand-offs that they show.
    owner: {name: Baton}
  - name: handoffs
    description: What each hand-off had to carry, what its note said, and whether the baton was lost.
    owner: {name: Baton}
  - name: labels
    description: What people, code and models said of an episode or a span, and how far they agree.
    owner: {name: Baton}
  - name: stays
    description: Hospital stays, and the episodes and work that belong to each.
    owner: {name: Baton}
  - name: outcomes
    description: Each discharge's outcomes, each arm's effect on them, and the forecast of what that is worth.
    owner: {name: Baton}
  - name: kpis
    description: Each episode's readings of the KPIs, and the releases that are compared by them.
    owner: {name: Baton}
  - name: quality
    description: How whole and believable the inputs are.
    owner: {name: Baton}
