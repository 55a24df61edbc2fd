"""The second reading of facts that the rule left in doubt, by a model or a person."""
