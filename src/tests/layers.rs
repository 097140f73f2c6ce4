//! The imports, held against the table of layers in docs/architecture.md.

use std::fs;
use std::path::Path;

use super::source_under;

#[test]
fn each_module_uses_only_those_above_it() {
    let page = include_str!("../../docs/architecture.md");
    let table = page.lines().skip_while(|line| !line.starts_with("| `src/`")).skip(2);
    let cells = table.map_while(|line| line.split('|').nth(1));
    let layers: Vec<Vec<&str>> =
        cells.map(|cell| cell.split('`').skip(1).step_by(2).collect()).collect();
    let layer_of = |module: &str| {
        let is_it = |name: &&str| name.split(['/', '.']).next() == Some(module);
        layers.iter().position(|layer| layer.iter().any(is_it))
    };
    for entry in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("src")).unwrap() {
        let path = entry.unwrap().path();
        let module = path.file_stem().unwrap().to_str().unwrap();
        if ["lib", "main", "tests"].contains(&module) {
            continue;
        }
        let layer = layer_of(module).unwrap_or_else(|| panic!("{module} is not in the table"));
        for import in source_under(&path).split("crate::").skip(1) {
            let used = import.split(|c: char| !c.is_alphanumeric()).next().unwrap();
            let is_above = layer_of(used).is_some_and(|other| other < layer);
            assert!(used == module || is_above, "{module} uses crate::{used}");
        }
    }
}
