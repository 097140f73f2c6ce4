//! The table of layers in docs/architecture.md.

use std::path::Path;

use super::source_under;

const LAYERS: [&[&str]; 9] = [
    &["board"],
    &["count"],
    &["search"],
    &["text"],
    &["check", "export", "lesson"],
    &["app"],
    &["ui"],
    &["tui"],
    &["cli"],
];

#[test]
fn no_module_uses_one_beside_or_below_it() {
    for (level, layer) in LAYERS.iter().enumerate() {
        for module in *layer {
            let source =
                source_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(module));
            for path in source.split("crate::").skip(1) {
                let used = path.split(|c: char| !c.is_alphanumeric()).next().unwrap();
                assert!(
                    used == *module || LAYERS[..level].concat().contains(&used),
                    "{module} uses crate::{used}"
                );
            }
        }
    }
}
