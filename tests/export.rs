//! `queens export`.

mod common;

use std::fs;

use common::{output, queens, refused};

fn count(text: &str, part: &str) -> usize {
    text.matches(part).count()
}

#[test]
fn a_board_has_its_queens_and_attack_lines_and_needs_no_chess_font() {
    let svg = output("export board --step 18 -o -");
    assert_eq!((count(&svg, "href=\"#crown\""), count(&svg, "stroke-width=\"0.09\"")), (5, 2));
    assert!(svg.is_ascii() && svg.contains("<title>8 queens, step 18: Reject</title>"));
}

#[test]
fn a_sheet_has_every_board_or_every_family() {
    let boards =
        |options| count(&output(&format!("export gallery {options} -o -")), "href=\"#board\"");
    assert_eq!(["", "--unique", "-n 12 --from 100 --limit 7"].map(boards), [92, 12, 7]);
}

#[test]
fn a_tree_has_a_node_for_each_queen_placed() {
    let dot = output("export tree -n 4 --format dot -o -");
    assert_eq!(
        (count(&dot, "[label="), count(&dot, " -> "), count(&dot, "doublecircle")),
        (17, 16, 2)
    );
    let dot = output("export tree -n 4 --rejects --format dot -o -");
    assert_eq!((count(&dot, "[label="), count(&dot, "plaintext")), (1 + 16 + 44, 44));
}

#[test]
fn each_cross_in_dot_is_inside_the_label_of_its_own_node() {
    for (options, crosses) in [("--rejects", 44), ("--bug diagonals-untested", 22)] {
        let dot = output(&format!("export tree -n 4 {options} --format dot -o -"));
        assert_eq!((count(&dot, "×"), count(&dot, r#"\n×""#)), (crosses, crosses), "{options}");
        for line in dot.lines() {
            let is_refused = line.contains("plaintext");
            let is_wrong = line.contains("doublecircle") && !line.contains("gold");
            assert_eq!(line.contains('×'), is_refused || is_wrong, "{line}");
        }
    }
}

#[test]
fn a_trees_nodes_are_numbered_as_visited_and_its_bold_path_reaches_the_solution() {
    let svg = output("export tree -n 6 --solution 1 -o -");
    // An edge has two strokes.
    assert_eq!(count(&svg, "stroke-width=\"0.11\""), 2 * 6);
    assert!(svg.contains(">32</text>") && !svg.contains(">33</text>"));
    assert_eq!(
        count(&output("export tree -n 6 --solution 1 --format dot -o -"), "[penwidth=3]"),
        6
    );
}

#[test]
fn a_page_of_moves_has_a_blank_twin() {
    let [key, blank] =
        ["", "--blank"].map(|blank| output(&format!("export steps -n 4 {blank} -o -")));
    assert_eq!([&key, &blank].map(|page| count(page, "href=\"#board\"")), [12, 12]);
    assert!(key.contains(">3: lift 1,2<") && count(&blank, "href=\"#crown\"") == 0);
}

#[test]
fn every_still_can_be_a_png() {
    let folder = tempfile::tempdir().unwrap();
    for picture in ["board", "gallery", "tree", "steps"] {
        queens(&format!("export {picture} -n 4 -o {picture}.PNG"))
            .current_dir(&folder)
            .assert()
            .success();
        let bytes = fs::read(folder.path().join(format!("{picture}.PNG"))).unwrap();
        let pixmap = resvg::tiny_skia::Pixmap::decode_png(&bytes).unwrap();
        assert!(
            pixmap.width() > 500 && pixmap.pixels().iter().any(|pixel| pixel.red() < 50),
            "{picture}"
        );
    }
}

#[test]
fn an_animation_loops_with_a_frame_for_each_step() {
    let bytes = queens("export animation -n 4 --from 20 --speed 2 -o -").unwrap().stdout;
    let mut decoder = gif::DecodeOptions::new().read_info(&bytes[..]).unwrap();
    let delays: Vec<_> =
        std::iter::from_fn(|| decoder.read_next_frame().unwrap().map(|frame| frame.delay))
            .collect();
    assert_eq!(
        (delays.len(), delays[0], delays[11], decoder.repeat()),
        (12, 50, 150, gif::Repeat::Infinite)
    );
}

/// What the screen shows once a GIF has played.
fn last_picture(options: &str) -> Vec<u8> {
    let bytes = queens(&format!("export animation {options} -o -")).unwrap().stdout;
    let mut decoder = gif::DecodeOptions::new().read_info(&bytes[..]).unwrap();
    let width = usize::from(decoder.width());
    let mut picture = vec![0; width * usize::from(decoder.height())];
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        let columns = usize::from(frame.left)..usize::from(frame.left + frame.width);
        let rows = picture.chunks_mut(width).skip(frame.top.into());
        let places = rows.flat_map(|row| &mut row[columns.clone()]);
        for (shown, &pixel) in places.zip(frame.buffer.iter()) {
            if Some(pixel) != frame.transparent {
                *shown = pixel;
            }
        }
    }
    picture
}

#[test]
fn a_frame_keeps_nothing_of_those_before_it() {
    for options in ["-n 5 --step 9", "-n 5 --step 9 --attacked"] {
        let picture = last_picture(options);
        assert!(picture == last_picture(&format!("{options} --from 8")), "{options}");
        assert!(picture != last_picture("-n 5 --step 8"), "{options}");
    }
}

#[test]
fn too_much_is_refused_with_the_option_that_narrows_it() {
    refused("export gallery -n 11 -o -", "--limit");
    refused("export gallery -n 32 -o -", "--limit");
    refused("export tree -o -", "--step 5261 or less");
    refused("export tree -n 32 -o -", "--step");
    refused("export animation -n 32 -o -", "--limit");
    refused("export animation --from 9 --step 3 -o -", "end before it starts");
    refused("export board -n 4 --step 79 -o -", "from 0 to 78");
    refused("export board -o board.jpg", ".svg or .png");
    refused("export steps -n 12 -o -", "--to");
    refused("export", "board, gallery, tree, steps, animation");
    assert!(output("export tree --step 5261 -o -").ends_with("</svg>\n"));
}

#[test]
fn a_file_is_replaced_only_by_force_and_only_by_a_whole_picture() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.svg");
    fs::write(&path, "mine").unwrap();
    for options in ["board -o a.svg", "tree --force -o a.svg", "board -o nowhere/b.svg"] {
        queens(&format!("export {options}")).current_dir(&folder).assert().code(2);
        assert_eq!(fs::read_to_string(&path).unwrap(), "mine");
    }
    queens("export board --force -o a.svg").current_dir(&folder).assert().success();
    assert_eq!(fs::read_to_string(&path).unwrap(), output("export board -o -"));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn a_board_that_a_broken_search_reports_is_not_drawn_as_a_solution() {
    let search = "-n 4 --bug diagonals-untested";
    let dot = output(&format!("export tree {search} --format dot -o -"));
    assert_eq!((count(&dot, "doublecircle"), count(&dot, "gold")), (24, 2));
    assert!(output(&format!("export tree {search} -o -")).contains("a wrong answer"));
}

#[test]
fn a_sheet_of_no_families_names_the_option() {
    refused("export gallery --unique --from 19 -o -", "smaller --from");
}
