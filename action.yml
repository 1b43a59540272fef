name: memconform
description: Check an AI-memory export, or run the conformance suite against an implementation.
inputs:
  args:
    description: >-
      The command and its flags, such as `check export/` or `run --cmd "node adapter.mjs"`. They are
      split into words as bash would split them, and nothing is expanded.
    required: true
  report:
    description: Where to write the HTML report, unless the command is given its own `--html`.
    default: memconform.html
runs:
  using: composite
  steps:
    # The job's later steps keep the Python that they had.
    - id: python
      uses: actions/setup-python@v7
      with:
        python-version: "3.12"
        update-environment: false
    # The working folder is the checkout under test. With -I, Python imports nothing from it.
    - id: install
      name: Install memconform
      shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
      run: |
        cd "$RUNNER_TEMP"
        # Where the tool cache has moved, as on a self-hosted runner, Python needs this to start.
        export LD_LIBRARY_PATH="${LD_LIBRARY_PATH:+$LD_LIBRARY_PATH:}${PYTHON%/bin/*}/lib"
        if [ "$RUNNER_OS" = Windows ]; then scripts=Scripts; else scripts=bin; fi
        echo "python=$RUNNER_TEMP/memconform/$scripts/python" >> "$GITHUB_OUTPUT"
        echo "libraries=$LD_LIBRARY_PATH" >> "$GITHUB_OUTPUT"
        "$PYTHON" -I -m venv memconform
        "memconform/$scripts/python" -I -m pip install --quiet \
          --constraint "$GITHUB_ACTION_PATH/constraints.txt" "$GITHUB_ACTION_PATH"
    - name: Run memconform
      shell: bash
      env:
        ARGS: ${{ inputs.args }}
        REPORT: ${{ inputs.report }}
        MEMCONFORM_PYTHON: ${{ steps.install.outputs.python }}
        LD_LIBRARY_PATH: ${{ steps.install.outputs.libraries }}
      run: |
        "$MEMCONFORM_PYTHON" -I -m memconform.cli.action
