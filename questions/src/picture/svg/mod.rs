//! Draws an SVG to pixels. What it would cost is worked out first, since drawing can't be stopped.

mod fonts;
mod markup;
mod work;

use std::sync::{Mutex, PoisonError, mpsc};
use std::time::Duration;

use image::{DynamicImage, RgbaImage};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{ImageHrefResolver, ImageKind, Options, Resolvers, Tree};

use super::{BadPicture, Picture};
use markup::Allowance;

/// How long to wait for a drawing whose cost was put too low.
const TIMEOUT: Duration = Duration::from_secs(30);
const STACK_BYTES: usize = 16 << 20;

pub(super) fn draw(file: &[u8]) -> Result<DynamicImage, BadPicture> {
    let text = text_of(file);
    if !text.starts_with('<') || !text.contains("svg") {
        return Err(BadPicture::Unknown);
    }
    let (sender, drawn) = mpsc::channel();
    let thread = std::thread::Builder::new().stack_size(STACK_BYTES);
    thread.spawn(move || sender.send(pixels(&text))).map_err(|_| BadPicture::TooComplex)?;
    drawn.recv_timeout(TIMEOUT).unwrap_or(Err(BadPicture::TooComplex))
}

fn text_of(file: &[u8]) -> String {
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(file);
    let text = if is_malformed { encoding_rs::WINDOWS_1252.decode(file).0 } else { text };
    text.trim_start().into()
}

/// With its longer side as long as any picture's, however small it says that it is.
fn pixels(text: &str) -> Result<DynamicImage, BadPicture> {
    let tree = parse(text)?;
    let (size, side) = (tree.size(), Picture::MAX_SIDE as f32);
    let scale = side / size.width().max(size.height());
    let [width, height] =
        [size.width(), size.height()].map(|length| (length * scale).round().clamp(1., side) as u32);
    let transform = Transform::from_scale(scale, scale);
    work::check(&tree, transform, (width * height) as f32).ok_or(BadPicture::TooComplex)?;
    let mut pixmap = Pixmap::new(width, height).ok_or(BadPicture::Damaged)?;
    resvg::render(&tree, transform, &mut pixmap.as_mut());
    let image = RgbaImage::from_raw(width, height, pixmap.take_demultiplied());
    image.map(Into::into).ok_or(BadPicture::Damaged)
}

fn parse(text: &str) -> Result<Tree, BadPicture> {
    let (allowance, failure) = (Allowance::default(), Mutex::new(None));
    let tree = |text: &str, options: &Options, resolvers: &Resolvers| {
        let document = markup::parse(text, &allowance)?;
        Tree::from_xmltree(&document, options, resolvers).map_err(|_| BadPicture::Damaged)
    };
    let raster = ImageHrefResolver::default_data_resolver();
    let image_href = ImageHrefResolver {
        resolve_data: Box::new(|_, data, options, resolvers| match image::guess_format(&data) {
            Ok(format) => raster(format.to_mime_type(), data, options, resolvers),
            Err(_) => match tree(&text_of(&data), options, resolvers) {
                Ok(inner) => Some(ImageKind::SVG(inner)),
                Err(why) => {
                    *failure.lock().ok()? = Some(why);
                    None
                }
            },
        }),
        resolve_string: Box::new(|_, _, _| None),
    };
    let tree = tree(text, &Options::default(), &Resolvers { image_href, font: &fonts::Fonts });
    failure.into_inner().unwrap_or_else(PoisonError::into_inner).map_or(tree, Err)
}
