//! Built-in content is compiled in, so a change to it has to rebuild the program.

fn main() {
    for folder in ["maps", "demos", "scenes", "boards", "lessons"] {
        println!("cargo::rerun-if-changed={folder}");
    }
}
