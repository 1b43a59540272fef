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
    - name: Install memconform
      shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
      run: |
        "$PYTHON" -m venv "$RUNNER_TEMP/memconform"
        "$RUNNER_TEMP/memconform/bin/pip" install --quiet --constraint "$GITHUB_ACTION_PATH/constraints.txt" "$GITHUB_ACTION_PATH"
    - name: Run memconform
      shell: bash
      env:
        ARGS: ${{ inputs.args }}
        REPORT: ${{ inputs.report }}
      # The arguments are split as a shell would, but nothing in them is expanded or run.
      run: |
        "$RUNNER_TEMP/memconform/bin/python" -c '
        import os, shlex, sys
        from memconform.cli import main
        outputs = ["--html", os.environ["REPORT"], "--markdown", os.environ["GITHUB_STEP_SUMMARY"]]
        sys.argv[1:] = shlex.split(os.environ["ARGS"]) + outputs
        main()'
