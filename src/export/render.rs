//! From SVG to pixels.

use std::io::Write;
use std::sync::Arc;

use anyhow::{Context, Result};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::fontdb::{Database, Source};
use resvg::usvg::{FontdbResolver, Group, Node, Options, Resolvers, Tree};

use super::svg::Svg;
use crate::text::say;

/// A PNG has twice the size that its SVG asks for, unless that would be more than this: A4 at 180 dpi.
const MOST_PIXELS: f32 = 3.2e6;

pub struct Renderer {
    fonts: FontdbResolver,
}

impl Renderer {
    /// Its own fonts come first, so that a picture is the same on any machine. They have no Chinese.
    pub fn new() -> Self {
        let load = || {
            let mut fonts = Database::new();
            for font in [dejavu::sans::regular(), dejavu::sans_mono::regular()] {
                fonts.load_font_source(Source::Binary(Arc::new(font)));
            }
            fonts.load_system_fonts();
            fonts.set_sans_serif_family("DejaVu Sans");
            fonts.set_monospace_family("DejaVu Sans Mono");
            fonts
        };
        Self { fonts: FontdbResolver::new(load) }
    }

    pub fn parse(&self, svg: &[u8]) -> Result<Tree> {
        let resolvers = Resolvers { font: &self.fonts, ..Resolvers::default() };
        let tree = Tree::from_data(svg, &Options::default(), &resolvers)?;
        if has_all_glyphs(tree.root()) { Ok(tree) } else { Err(say!("export-no-font").into()) }
    }
}

fn has_all_glyphs(group: &Group) -> bool {
    group.children().iter().all(|node| match node {
        Node::Group(group) => has_all_glyphs(group),
        Node::Text(text) => {
            let mut glyphs = text.layouted().iter().flat_map(|span| &span.positioned_glyphs);
            glyphs.all(|glyph| glyph.id.0 != 0)
        }
        Node::Path(_) | Node::Image(_) => true,
    })
}

pub fn pixels(tree: &Tree, (width, height): (u32, u32), transform: Transform) -> Result<Pixmap> {
    let mut pixmap = Pixmap::new(width, height).context("no room for the picture")?;
    resvg::render(tree, transform, &mut pixmap.as_mut());
    Ok(pixmap)
}

pub fn png(svg: &Svg) -> Result<Vec<u8>> {
    let renderer = Renderer::new();
    let mut layers = svg.layers().map(|layer| renderer.parse(&layer));
    let first = layers.next().context("an empty picture")??;
    let (width, height) = (first.size().width(), first.size().height());
    let scale = (MOST_PIXELS / (width * height)).sqrt().min(2.0);
    let (size, transform) =
        (((width * scale) as u32, (height * scale) as u32), Transform::from_scale(scale, scale));
    let mut pixmap = pixels(&first, size, transform)?;
    // Each layer holds a copy of any system font that it uses, and a Chinese one is large.
    drop(first);
    for layer in layers {
        resvg::render(&layer?, transform, &mut pixmap.as_mut());
    }

    // The pixmap's own encoder would copy it first, to undo a transparency that paper does not have.
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, size.0, size.1);
    encoder.set_color(png::ColorType::Rgba);
    let mut writer = encoder.write_header()?;
    let mut stream = writer.stream_writer()?;
    stream.write_all(pixmap.data())?;
    stream.finish()?;
    writer.finish()?;
    Ok(bytes)
}
