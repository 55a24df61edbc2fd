# The agent costs a process a turn, so play only the noise under which every gated KPI is measured.
eval "whole_$(declare -f baton)"
baton() {
    if [ "$1" = simulate ]; then set -- "$@" --noise conflicting_meds; fi
    whole_baton "$@"
}
