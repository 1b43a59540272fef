name: memconform
description: Check an AI-memory export, or run the conformance suite against an implementation.
inputs:
  args:
    description: The command and its flags, such as `check export/` or `run --cmd "node adapter.mjs"`.
    required: true
  report:
    description: Where to write the HTML report.
    default: memconform.html
runs:
  using: composite
  steps:
    - id: python
      uses: actions/setup-python@v5
      with:
        python-version: "3.12"
        update-environment: false
    # The working folder is the checkout under test. With -I, Python imports nothing from it.
    - name: Install memconform
      shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
      run: |
        cd "$RUNNER_TEMP"
        "$PYTHON" -I -m venv memconform
        memconform/bin/python -I -m pip install --quiet \
          --constraint "$GITHUB_ACTION_PATH/constraints.txt" "$GITHUB_ACTION_PATH"
    - name: Run memconform
      shell: bash
      env:
        ARGS: ${{ inputs.args }}
        REPORT: ${{ inputs.report }}
      run: |
        "$RUNNER_TEMP/memconform/bin/python" -I -m memconform.cli.action
