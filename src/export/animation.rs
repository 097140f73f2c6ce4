//! A run of steps as a looping GIF.

use anyhow::{Context, Result};
use tiny_skia::{
    Color, FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Rect, Stroke, Transform,
};

use super::crown::{Crown, CrownPart};
use super::drawing::{Point, Rgb, Shape, ground, labels, pieces};
use super::lettering::lettering;
use crate::board::Notation;
use crate::diagram::Diagram;

const SIDE: usize = 480;
/// How long a solution, and the last frame, stay at the least, in hundredths of a second.
const LINGER: u16 = 150;

/// A frame for each diagram, with its step number under it, shown for `delay` hundredths of a second.
pub fn animation(frames: &[(u64, Diagram)], delay: u16, notation: Notation) -> Result<Vec<u8>> {
    let n = frames.first().context("no frames")?.1.size.get();
    // Whole pixels to a square keep the edges sharp and the colours few.
    let unit = (SIDE / (n + 1)) as f32;
    let margin = (unit * 0.75).round();
    let caption = (SIDE / 12) as f32;
    let (width, height) =
        ((n + 1) as u16 * unit as u16, (n + 1) as u16 * unit as u16 + caption as u16);
    let transform = Transform::from_scale(unit, unit).post_translate(margin, margin);

    let mut encoder = gif::Encoder::new(Vec::new(), width, height, &[])?;
    encoder.set_repeat(gif::Repeat::Infinite)?;
    let mut shown = None;
    for (index, (step, diagram)) in frames.iter().enumerate() {
        let mut shapes = [ground(diagram, notation), pieces(diagram, notation)].concat();
        for (point, label) in labels(diagram.size, notation) {
            shapes.extend(lettering(&label, point, 0.3));
        }
        shapes.extend(lettering(
            &step.to_string(),
            (n as f32 / 2.0, n as f32 + 0.1 + caption / unit / 2.0),
            caption / unit / 2.0,
        ));
        let mut pixmap = Pixmap::new(width.into(), height.into()).context("no room for a frame")?;
        pixmap.fill(Color::WHITE);
        shapes.into_iter().for_each(|shape| paint(&mut pixmap, shape, transform));

        let mut frame = changes(shown.as_ref(), &pixmap);
        shown = Some(pixmap);
        frame.delay =
            if diagram.solved || index + 1 == frames.len() { delay.max(LINGER) } else { delay };
        encoder.write_frame(&frame)?;
    }
    Ok(encoder.into_inner()?)
}

/// A frame that is transparent wherever `next` is like the picture already `shown`.
fn changes(shown: Option<&Pixmap>, next: &Pixmap) -> gif::Frame<'static> {
    let mut pixels = next.data().to_vec();
    let old_pixels = shown.into_iter().flat_map(|shown| shown.data().chunks_exact(4));
    for (pixel, _) in pixels.chunks_exact_mut(4).zip(old_pixels).filter(|(new, old)| new == old) {
        pixel.fill(0);
    }
    gif::Frame::from_rgba_speed(next.width() as u16, next.height() as u16, &mut pixels, 20)
}

fn paint(pixmap: &mut Pixmap, shape: Shape, transform: Transform) {
    let brush = |[red, green, blue]: Rgb| {
        let mut paint = Paint::default();
        paint.set_color_rgba8(red, green, blue, 255);
        paint
    };
    let mut draw = |path: Option<Path>,
                    filling: Option<Rgb>,
                    outline: Option<(f32, Rgb)>,
                    transform: Transform| {
        let Some(path) = path else { return };
        if let Some(colour) = filling {
            pixmap.fill_path(&path, &brush(colour), FillRule::Winding, transform, None);
        }
        if let Some((width, colour)) = outline {
            let stroke = Stroke {
                width,
                line_cap: LineCap::Round,
                line_join: LineJoin::Round,
                ..Stroke::default()
            };
            pixmap.stroke_path(&path, &brush(colour), &stroke, transform, None);
        }
    };
    match shape {
        Shape::Tile((x, y), colour) => draw(
            Rect::from_xywh(x, y, 1.0, 1.0).map(PathBuilder::from_rect),
            Some(colour),
            None,
            transform,
        ),
        Shape::Stroke(from, to, width, colour) => {
            draw(through(&[from, to]), None, Some((width, colour)), transform)
        }
        Shape::Ring((x, y), radius, width, colour) => {
            draw(PathBuilder::from_circle(x, y, radius), None, Some((width, colour)), transform)
        }
        Shape::Crown((x, y), filling, outline) => {
            let transform =
                transform.pre_translate(x, y).pre_scale(1.0 / Crown::SIDE, 1.0 / Crown::SIDE);
            for part in &Crown::get().parts {
                let path = match part {
                    CrownPart::Circle { x, y, radius } => PathBuilder::from_circle(*x, *y, *radius),
                    CrownPart::Polygon(corners) => through(&[corners, &corners[..1]].concat()),
                };
                draw(path, Some(filling), Some((3.0, outline)), transform);
            }
        }
    }
}

fn through(points: &[Point]) -> Option<Path> {
    let mut path = PathBuilder::new();
    let (&(x, y), rest) = points.split_first()?;
    path.move_to(x, y);
    rest.iter().for_each(|&(x, y)| path.line_to(x, y));
    path.finish()
}
