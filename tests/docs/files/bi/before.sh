mkdir -p hospital

# The hospital's own dbt project, with Baton as its package.
cd hospital
cp -r ../exports inbox
mkdir -p package/tests
cp -r "$CHECKOUT/tests/sql" package/tests
cp -r "$CHECKOUT"/{dbt_project.yml,macros,models,seeds} package
echo "packages: [{local: package}]" >packages.yml
echo "{name: hospital, profile: hospital, flags: {send_anonymous_usage_stats: false}}" >dbt_project.yml
echo "hospital: {outputs: {default: {type: duckdb, path: $HOME/warehouse/baton.duckdb, settings: {TimeZone: UTC}}}}" >profiles.yml
dbt deps
export BATON_HOME=$HOME/warehouse
