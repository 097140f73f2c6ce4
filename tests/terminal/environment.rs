//! Tests of the viewer under different locales and colour settings, and on terminals that are set
//! up oddly.

use crate::pty::{RIGHT, shell, shell_on, viewer};

#[test]
fn no_color_ascii_and_no_mouse_are_kept_to() {
    let mut terminal = shell("NO_COLOR=1 exec queens --ascii --no-mouse --step 18");
    terminal.expect("q quit").press("?j").expect("Everywhere").press("q").status();
    assert!(terminal.bytes.is_ascii());
    assert!(!terminal.wrote("8;5;") && !terminal.wrote("?1000h"));
    assert!(terminal.wrote("\x1b[7m"), "reverse video marks what is selected");
}

#[test]
fn characters_and_colours_follow_the_environment_unless_a_flag_says() {
    for (line, is_ascii, has_colours) in [
        ("queens", false, true),
        ("LANG= queens", false, true),
        ("LANG=C queens", true, true),
        ("LC_ALL=de_DE.ISO-8859-1 queens", true, true),
        ("LANG=C LC_CTYPE=UTF-8 queens", false, true),
        ("LANG=C queens --unicode", false, true),
        ("LANG=C queens lesson", true, true),
        ("TERM=linux queens", true, false),
        ("TERM=linux queens --theme auto --unicode", false, true),
        ("TERM=screen queens", false, false),
        ("TERM=screen TMUX=1 queens", false, true),
        ("TERM=screen.xterm-256color queens", false, true),
        ("TERM=xterm-16color queens", false, false),
    ] {
        let mut terminal = shell(line);
        terminal.expect("q quit");
        assert_eq!(
            (terminal.bytes.is_ascii(), terminal.wrote("8;5;")),
            (is_ascii, has_colours),
            "{line}"
        );
    }
}

#[test]
fn a_list_on_a_terminal_follows_the_locale_too() {
    shell("LANG=C queens list -n 4").expect(". Q . .");
    shell("LANG=C queens list -n 4 --unicode").expect("· ♛ · ·");
    shell("LANG=C queens list -n 4 | cat").expect("· ♛ · ·");
}

#[test]
fn a_gbk_terminal_gets_chinese_in_gbk() {
    for (arguments, word) in [("", "退"), ("--help", "用法"), ("list -n 4", "Q"), ("-n 99", "到")]
    {
        let mut terminal = shell(&format!("LANG=zh_CN.GBK exec queens {arguments}"));
        terminal.until(word, |terminal| encoding_rs::GBK.decode(&terminal.bytes).0.contains(word));
        assert!(!terminal.wrote("皇后") && !terminal.wrote("♛"), "{arguments}");
    }
}

#[test]
fn a_key_switches_to_ascii_and_paints_every_cell_again() {
    let mut terminal = viewer("");
    terminal.press("A").expect("Left Right step");
    assert!(terminal.emulator.screen().contents().is_ascii());
    assert_eq!(terminal.times_written("Gallery"), 2);
    terminal.press("?j").expect("ASCII only");
}

#[test]
fn a_terminal_with_no_size_is_taken_at_its_word_or_for_80_by_24() {
    for (variables, lines) in [("", 24), ("COLUMNS=100 LINES=30", 30)] {
        let mut terminal = shell(&format!("stty rows 0 cols 0; {variables} exec queens"));
        let screen = terminal.expect("q quit").emulator.screen().contents();
        assert_eq!(screen.lines().count(), lines);
    }
}

#[test]
fn a_terminal_that_was_left_non_blocking_loses_nothing() {
    let on_such = |line: &str| shell_on(line, |pts| rustix::io::ioctl_fionbio(pts, true).unwrap());
    let mut terminal = on_such("stty rows 60 cols 200; exec queens");
    terminal
        .expect("q quit")
        .press("2")
        .expect("92 boards")
        .press("1")
        .press(RIGHT)
        .expect("step 1 ");
    let mut terminal = on_such("exec queens list -n 11 --format columns");
    assert!(terminal.status().success());
    assert_eq!(terminal.times_written("\n"), 2680);
}
