name: utter
description: Check and audit what a screen reader says, annotate the pull request, and keep a report that speaks.
branding: { icon: volume-2, color: blue }

inputs:
  paths:
    description: The screens, flows, pages and folders, one to a line.
    default: "."
  flags:
    description: For all three commands, such as --style nvda.
    default: ""
  snapshots:
    description: The folder of the snapshots, unless each is beside its screen.
    default: ""
  baseline:
    description: A file of findings that the audit is to accept.
    default: ""
  tarball:
    description: The plain tarball that make dist writes. Without it, the utter on the PATH is used, or else one is built.
    default: ""
  artifact:
    description: The name under which the report is kept. With an empty name, no report is made.
    default: utter-report

runs:
  using: composite
  steps:
    - name: Install utter
      id: install
      shell: bash
      env:
        TARBALL: ${{ inputs.tarball }}
      run: |
        prefix=$RUNNER_TEMP/utter
        mkdir -p "$prefix"
        if [ -n "$TARBALL" ]; then
          tar --extract --file "$TARBALL" --directory "$prefix" --strip-components 1
        elif ! command -v utter >/dev/null; then
          make -C "$GITHUB_ACTION_PATH" install PREFIX="$prefix"
        fi
        echo "$prefix/bin" >>"$GITHUB_PATH"

    - name: Check the snapshots
      shell: bash
      env:
        PATHS: ${{ inputs.paths }}
        FLAGS: ${{ inputs.flags }}
        SNAPSHOTS: ${{ inputs.snapshots }}
      run: '"$GITHUB_ACTION_PATH/Scripts/action-step" check ${SNAPSHOTS:+--snapshots "$SNAPSHOTS"}'

    - name: Audit
      if: ${{ !cancelled() && steps.install.outcome == 'success' }}
      shell: bash
      env:
        PATHS: ${{ inputs.paths }}
        FLAGS: ${{ inputs.flags }}
        BASELINE: ${{ inputs.baseline }}
      run: '"$GITHUB_ACTION_PATH/Scripts/action-step" audit ${BASELINE:+--baseline "$BASELINE"}'

    - name: Make the report
      if: ${{ !cancelled() && steps.install.outcome == 'success' && inputs.artifact != '' }}
      shell: bash
      env:
        PATHS: ${{ inputs.paths }}
        FLAGS: ${{ inputs.flags }}
        SNAPSHOTS: ${{ inputs.snapshots }}
      run: |
        "$GITHUB_ACTION_PATH/Scripts/need-packages" libespeak-ng1
        "$GITHUB_ACTION_PATH/Scripts/action-step" report --output "$RUNNER_TEMP/utter/report.html" \
          ${SNAPSHOTS:+--snapshots "$SNAPSHOTS"}

    - name: Keep the report
      if: ${{ !cancelled() && steps.install.outcome == 'success' && inputs.artifact != '' }}
      uses: actions/upload-artifact@v4
      with:
        name: ${{ inputs.artifact }}
        path: ${{ runner.temp }}/utter/report.html
