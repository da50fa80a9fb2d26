//! Rebuilds the crate when a folder embedded in the binary changes.

fn main() {
    for folder in ["adversarial", "python", "schema", "templates"] {
        println!("cargo::rerun-if-changed={folder}");
    }
}
