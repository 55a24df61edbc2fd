"""Plants the machine's verdicts on hand-offs, and people's labels, with no notes beneath them."""

from tests.support.planted import Planted

LOST, DOUBT, INTACT = "lost", "in doubt", "intact"


class Verdicts(Planted):
    def handoffs(self, release, verdicts, truths=(), facts=4, receiver="nurse", **episode):
        """One episode with a hand-off per verdict. `truths` are random labels on the first ones."""
        episode_id = self.episode(release, {}, **episode)
        for place, verdict in enumerate(verdicts):
            truth = truths[place] if place < len(truths) else None
            ruled = None if verdict == DOUBT else verdict
            self.add(
                "core_handoff_verdicts",
                episode_id=episode_id,
                trace_id=episode_id,
                handoff_id=str(place),
                sender="triage",
                receiver=receiver,
                handoff_type="transfer",
                has_content=True,
                facts_required=facts,
                rule_status=ruled,
                status=ruled or "unassessed" if truth is None else LOST if truth else INTACT,
                is_in_doubt=verdict == DOUBT,
                is_prose=truth is None,
            )
            if truth is not None:
                self.add(
                    "int_label_tallies",
                    trace_id=episode_id,
                    span_id=str(place),
                    name="baton_lost",
                    panel="random_human",
                    label_boolean=bool(truth),
                )

    def release(self, release, lost, doubt, intact, **more):
        """So many episodes of one hand-off each."""
        for verdict in [LOST] * lost + [DOUBT] * doubt + [INTACT] * intact:
            self.handoffs(release, [verdict], **more)
