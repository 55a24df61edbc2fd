baton:
  target: duckdb
  outputs:
    duckdb:
      type: duckdb
      path: "{{ env_var('BATON_HOME', '') or 'warehouse' }}/baton.duckdb"
      schema: marts
      threads: 2
      # A reader may hold the file for a moment.
      retries:
        connect_attempts: 3
      # dbt repeats these for every model, and gives config_options once.
      settings:
        TimeZone: UTC
      config_options:
        autoinstall_known_extensions: false
        # No result depends on the order of rows, and keeping it costs memory.
        preserve_insertion_order: false
        # Keeps freed memory for the next model. Asking the system anew takes a twentieth of a build.
        block_allocator_memory: 1GB
        memory_limit: "{{ env_var('BATON_MEMORY_LIMIT', '') or '80%' }}"

    # `baton build` chooses one of these and sets its variables; see docs/spark.md.
    spark:
      type: spark
      method: session
      host: unused
      schema: marts
      threads: 4
      server_side_parameters:
        spark.master: "{{ env_var('BATON_SPARK_MASTER', 'local[*]') }}"
        spark.app.name: baton
        # Each build makes every table, so no metastore is needed.
        spark.sql.catalogImplementation: in-memory
        spark.sql.warehouse.dir: "{{ env_var('SPARK_LOCAL_DIRS', 'spark-warehouse') }}"
        spark.ui.showConsoleProgress: "false"
        # These make the results DuckDB's. dbt-spark also turns ANSI mode off.
        spark.sql.session.timeZone: UTC
        spark.sql.variable.substitute: "false"
        spark.sql.json.enableExactStringParsing: "false"
        spark.sql.sources.default: parquet
        spark.sql.parquet.outputTimestampType: INT96

    spark_thrift:
      type: spark
      method: thrift
      host: "{{ env_var('BATON_SPARK_HOST') }}"
      port: "{{ env_var('BATON_SPARK_PORT') | int }}"
      user: "{{ env_var('BATON_SPARK_USER') }}"
      schema: marts
      threads: 4
      poll_interval: 1
      # The same, but a Thrift server silently ignores a name without this prefix.
      server_side_parameters:
        set:hiveconf:spark.sql.ansi.enabled: "false"
        set:hiveconf:spark.sql.session.timeZone: UTC
        set:hiveconf:spark.sql.variable.substitute: "false"
        set:hiveconf:spark.sql.json.enableExactStringParsing: "false"
        set:hiveconf:spark.sql.sources.default: parquet
        set:hiveconf:spark.sql.parquet.outputTimestampType: INT96
