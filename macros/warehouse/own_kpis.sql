{#
    A user's own KPIs: one SELECT in each file of the home's `kpis` folder.

    Gives each one's `kpi`, its `select`, and the `models` that it reads with their tables. A file
    that the build would leave out, or count wrongly, stops it. dbt fixes the order of a build
    before it can read a file, so a query may read only what the calling model is built after.
#}
{% macro own_kpis() %}
    {% set kpis, faults = [], [] %}
    {% set files = adapter.dispatch("own_kpi_files", "baton")() if execute else {} %}
    {% if files %}
        {% set earlier = baton.tables_before(model) %}
        {% for path, text in files.items() %}
            {% set kpi = baton.read_own_kpi(path, text) %}
            {% set fault = baton.fault_in_query(kpi, earlier) or baton.fault_in_name(kpi.kpi, earlier) %}
            {% do faults.append(path ~ ": " ~ fault) if fault else kpis.append(kpi) %}
        {% endfor %}
    {% endif %}
    {% if faults %}
        {% do exceptions.raise_compiler_error(faults | join("\n")) %}
    {% endif %}
    {{ return(kpis) }}
{% endmacro %}


{% macro default__own_kpi_files() %}
    {% set home = modules.re.sub("[^/\\\\]*$", "", target.path) %}
    {% set pattern = modules.re.sub("([*?[])", "[\\1]", home) ~ "kpis/[!.]*.sql" %}
    {% set files = run_query(
        "select filename, content from read_text(" ~ baton.text_literal(pattern) ~ ") order by filename"
    ) %}
    {{ return(dict(zip(files.columns[0].values(), files.columns[1].values()))) }}
{% endmacro %}

{# Spark cannot see the home, so `baton build` passes its files. #}
{% macro spark__own_kpi_files() %}
    {{ return(fromjson(env_var("BATON_OWN_KPIS", "{}"))) }}
{% endmacro %}


{# `code` is the file with its comments and texts blanked, so that only SQL is searched. #}
{% macro read_own_kpi(path, text) %}
    {% set text, parts = text.lstrip("\ufeff"), [] %}
    {% set pattern = "(?s)(--[^\\n]*|/\\*.*?\\*/|'[^']*')|\"[^\"]*\"|\\w+|." %}
    {% for part in modules.re.finditer(pattern, text) %}
        {% do parts.append(" " * part[0] | length if part[1] else part[0]) %}
    {% endfor %}
    {% set code = parts | join %}
    {% set words = modules.re.findall("\\w+", code | lower) %}
    {% set models = {} %}
    {% for node in baton.own_nodes() if node.name in words %}
        {% do models.update({node.name: node.relation_name}) %}
    {% endfor %}
    {{ return({
        "kpi": modules.re.split("[/\\\\]", path)[-1][:-4],
        "select": text[:code.partition(";")[0] | length],
        "code": code | lower,
        "models": models,
    }) }}
{% endmacro %}


{% macro fault_in_query(kpi, earlier) %}
    {% set qualified = modules.re.search(
        '(?:\\b(?:staging|intermediate|marts)|\\b(?:from|join)\\s+"?raw)"?\\."?(\\w+)', kpi.code
    ) %}
    {% set too_late = kpi.models | reject("in", earlier) | sort %}
    {% set marts = kpi.models | select("in", ["fct_episodes", "fct_handoffs", "fct_handoff_facts"]) | sort %}
    {% set inner = kpi.models | reject("in", marts) | sort %}
    {% if not modules.re.fullmatch("[\\s(]*(select|with|from)\\b[^;]*[;\\s]*", kpi.code) %}
        {{ return("it must hold one SELECT, and nothing else.") }}
    {% elif qualified %}
        {{ return("write " ~ qualified[1] ~ " without its schema.") }}
    {% elif too_late %}
        {{ return(
            "it reads " ~ too_late[0] ~ ", which is not built before the KPIs. "
            ~ "Use the core_ tables, or fct_episodes, fct_handoffs and fct_handoff_facts."
        ) }}
    {% elif marts and inner %}
        {{ return(
            "it reads both " ~ marts[0] ~ " and " ~ inner[0] ~ ", whose episode ids can differ. "
            ~ "Read only marts, or none."
        ) }}
    {% endif %}
    {{ return(none) }}
{% endmacro %}


{% macro fault_in_name(name, earlier) %}
    {% if not modules.re.fullmatch("[a-z0-9]+(_[a-z0-9]+)*", name) %}
        {{ return("the file names the KPI, so write it like calls_per_episode.sql.") }}
    {% endif %}
    {# Other commands, such as `dbt compile`, may find no catalog yet. #}
    {% if flags.WHICH in ("build", "run", "retry") and not baton.is_trial() %}
        {% set question %}
            select
                (select count(*) from {{ earlier.default_kpi_catalog }} where kpi = '{{ name }}') as shipped,
                count(*) as listed,
                count(label) as labelled
            from {{ earlier.stg_kpi_catalog }}
            where kpi = '{{ name }}'
        {% endset %}
        {% set shipped, listed, labelled = run_query(question)[0] %}
        {% if shipped %}
            {{ return("Baton has a KPI of this name. Give the file another.") }}
        {% elif not listed %}
            {{ return(
                "this KPI has no row in kpi_catalog. Ingest a CSV file with the header "
                ~ "kpi,title,unit,good_direction and a row such as " ~ name ~ ",Its name,share,up"
            ) }}
        {% elif labelled %}
            {{ return("kpi_catalog reads this KPI from a label. Give the file another name.") }}
        {% endif %}
    {% endif %}
    {{ return(none) }}
{% endmacro %}


{# The table of every model and seed that the node is built after, by name. #}
{% macro tables_before(node) %}
    {% set tables = {} %}
    {% for id in node.depends_on.nodes recursive %}
        {% set parent = graph.nodes.get(id) %}
        {% if parent and parent.name not in tables %}
            {% do tables.update({parent.name: parent.relation_name}) %}
            {% do loop(parent.depends_on.get("nodes", [])) %}
        {% endif %}
    {% endfor %}
    {{ return(tables) }}
{% endmacro %}
