//! The example pre-commit hook, in a real repository.

use super::*;
use crate::support::project;

#[test]
fn the_hook_gates_the_staged_text_of_the_scenarios_that_changed() {
    let scratch = Scratch::new();
    let hook = project("docs/examples/pre-commit");
    let bin = Path::new(env!("CARGO_BIN_EXE_fdeforge")).parent().unwrap();
    let git = |commands: &str| {
        let identity = "git() { command git -c user.name=a -c user.email=a@example.com \"$@\"; }";
        let isolation = "export GIT_CONFIG_GLOBAL=/dev/null XDG_CACHE_HOME=$PWD/.cache";
        shell(
            &scratch,
            &format!(
                "{identity}; {isolation}; PATH='{}':$PATH; {commands}",
                bin.display()
            ),
        )
    };
    scratch.write("scenarios/untouched/scenario.yaml", "format: [");
    git("git init -q --template=; git add .; git commit -qm first").exits(0);
    git(&format!(
        "mkdir .git/hooks; cp '{}' .git/hooks",
        hook.display()
    ))
    .exits(0);
    scratch.write("scenarios/notes/ideas.md", "No task is here.\n");
    git("touch README; git add README scenarios; git commit -qm second").exits(0);

    scratch.write(
        "scenarios/退货 desk/scenario.yaml",
        "format: 1\nstaged_slip: 1\n",
    );
    git("git add scenarios").exits(0);
    scratch.write("scenarios/退货 desk/scenario.yaml", "format: 1\n");
    let refused = git("git commit -qm third").exits(1);
    assert!(refused.stderr.contains("staged_slip"), "{}", refused.stderr);
    assert!(!refused.stderr.contains("untouched"), "{}", refused.stderr);
}
