//! The Search view from a command line, and back.

use clap::builder::PossibleValuesParser;

use super::breakpoints::Breakpoints;
use super::panes::{CodePane, Panes};
use super::{KIND, Pending, Search, Stop};
use crate::search::{Breakpoint, Execution, Program, Seekable, Strategy, Target};
use crate::text::destination::Destination;
use crate::text::listing::{CodeStyle, LANGUAGES, Language};
use crate::text::{Message, parse_breakpoint, say, typed_breakpoint};
use crate::viewer::input::Speed;
use crate::viewer::{CommandLine, Pane, Scene};

#[rustfmt::skip]
pub const USED: &[&str] = &[
    "--strategy", "--step", "--solution", "--at", "--to", "--run", "--speed", "--no-pause",
    "--attacked", "--doomed", "--tree", "--map", "--code --strategy plain", "--code-lang", "--no-code",
    "--break", "--bug", "--code-file", "--panes", "--no-rejects",
];

#[derive(Debug, clap::Args)]
#[group(skip)]
pub struct Options {
    #[arg(long)]
    doomed: bool,
    #[arg(long)]
    tree: bool,
    #[arg(long)]
    map: bool,
    #[arg(long, value_name = "STYLE")]
    code: Option<CodeStyle>,
    #[arg(long, value_name = "LANGUAGE", value_parser = languages())]
    code_lang: Option<String>,
    #[arg(long, conflicts_with_all = ["code", "code_lang"])]
    no_code: bool,
    #[arg(long = "break", value_name = "CONDITION")]
    breakpoints: Vec<String>,
}

fn languages() -> PossibleValuesParser {
    PossibleValuesParser::new(LANGUAGES.iter().map(|language| language.name))
}

impl Options {
    fn breakpoints(&self, scene: &Scene) -> Result<Breakpoints, Message> {
        let mut breakpoints = Breakpoints::default();
        if !scene.pauses_at_solutions {
            breakpoints.set.clear();
        }
        for text in &self.breakpoints {
            let breakpoint = parse_breakpoint(text, scene.size(), scene.notation)
                .map_err(|reason| say!("bad-value", option = "--break", reason = reason))?;
            if !breakpoints.set.contains(&breakpoint) {
                breakpoints.set.push(breakpoint);
            }
        }
        Ok(breakpoints)
    }

    fn panes(&self, scene: &Scene) -> Panes {
        let code = match (self.code, &self.code_lang, &scene.own_listing) {
            _ if self.no_code => CodePane::Off,
            (None, None, None) => CodePane::WhereItFits,
            _ => CodePane::On,
        };
        let mut panes = Panes {
            shade_attacked: scene.shades_attacked,
            code,
            code_style: self.code.unwrap_or_default(),
            code_lang: self.code_lang.as_deref().and_then(Language::named),
            own_listing: scene.own_listing.clone(),
            shows_board: true,
            shows_stack: true,
            shows_status: true,
            shows_tree: self.tree,
            shows_map: self.map,
            shows_doom: self.doomed,
        };
        if let Some(only) = scene.panes.as_ref().filter(|_| scene.view == KIND.name) {
            panes.show_only(only);
        }
        panes
    }
}

pub fn open(scene: &Scene) -> Result<Search, Message> {
    let options: Options = scene.options();
    let player = scene.player_in(KIND.name);
    let breakpoints = options.breakpoints(scene)?;
    let start = match &scene.log {
        Some(log) => Execution::Recorded(log.start.clone()),
        None => Execution::new(scene.size(), scene.program),
    };
    let mut search = Search::new(start, player, breakpoints, options.panes(scene));
    search.log = scene.log.clone();
    search.skips_rejects = scene.skips_rejects;
    if scene.view == KIND.name {
        search.pending = scene.position.clone().map(Pending::Exactly);
        search.stop = scene.end.clone().map_or(Stop::None, Stop::Sought);
    } else {
        // Behind another view, it is found as near to the same place as it can be.
        search.pending = match scene.position {
            Some(Destination::Step(step)) => Some(Pending::Toward(Target::Step(step))),
            Some(Destination::Solution(number)) => Some(Pending::Toward(Target::Solution(number))),
            _ => None,
        };
    }
    Ok(search)
}

pub fn describe(search: &Search, line: &mut CommandLine) {
    let Search { execution, panes, breakpoints, .. } = search;
    if let Some(log) = &search.log {
        let name = shlex::try_quote(&log.name).unwrap_or_default();
        line.text = line.text.replacen("queens", &format!("queens debug {name}"), 1);
        line.flag("--expect any", log.options.wants_any);
        return;
    }
    if let Some(bug) = execution.program().bug() {
        line.option("--bug", bug.name());
    }
    line.option_unless(Strategy::default().name(), "--strategy", execution.strategy().name());
    line.option_unless(0, "--step", execution.step());
    if let Stop::At { last: step, .. } = search.stop
        && step >= execution.step()
    {
        line.option("--to", step);
    }
    line.flag("--attacked", panes.shade_attacked);
    line.flag("--doomed", panes.shows_doom);
    line.flag("--no-rejects", search.skips_rejects);
    if let Some(only) = panes.only() {
        let names: Vec<String> = only.iter().map(Pane::to_string).collect();
        line.option(
            "--panes",
            if only.is_empty() { Pane::None.to_string() } else { names.join(",") },
        );
    } else {
        line.flag("--tree", panes.shows_tree);
        line.flag("--map", search.shows_map());
        line.flag("--no-code", panes.code == CodePane::Off);
    }
    if panes.code != CodePane::Off {
        describe_code(panes, execution.program(), line);
    }
    line.flag("--no-pause", !breakpoints.set.contains(&Breakpoint::Solution));
    for &breakpoint in breakpoints.set.iter().filter(|&&set| set != Breakpoint::Solution) {
        line.option("--break", typed_breakpoint(breakpoint, line.notation));
    }
    line.option_unless(Speed::default(), "--speed", search.player.speed);
}

fn describe_code(panes: &Panes, program: Program, line: &mut CommandLine) {
    if let Some(own) = panes.own(program) {
        return line.option("--code-file", shlex::try_quote(&own.path).unwrap_or_default());
    }
    let is_asked_for = panes.code == CodePane::On || panes.code_style != CodeStyle::default();
    let default = Language::default_for(line.notation).name;
    let language = panes.code_lang.map_or(default, |language| language.name);
    match panes.code_style.under(program) {
        Some(style) if is_asked_for => line.option("--code", <&str>::from(style)),
        // A strategy with one listing has no style to ask for it by.
        None if is_asked_for && language == default => line.option("--code-lang", language),
        _ => {}
    }
    line.option_unless(default, "--code-lang", language);
}
