-- One row per row of the setting `model_prices` that is in force.
{{ baton.setting_rows('model_prices') }}
