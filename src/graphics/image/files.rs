//! Pictures in PNG, GIF, PPM and PGM files.

use super::Image;
use crate::graphics::{Canvas, GraphicsError, Point, error::checked_area};
use image::codecs::pnm::{PnmEncoder, PnmSubtype, SampleEncoding};
use image::{DynamicImage, ExtendedColorType, ImageDecoder, ImageEncoder, ImageFormat};
use image::{ImageReader, ImageResult};
use std::fs::{self, File};
use std::io::{BufReader, Cursor};
use std::path::Path;

impl Image {
    /// Reads a PNG, GIF, PPM or PGM file, whatever its name; of an animation, the first frame.
    /// Needs the `image` feature.
    pub fn load(anchor: Point, path: impl AsRef<Path>) -> Result<Image, GraphicsError> {
        let path = path.as_ref();
        let fail = |cause: &dyn ToString| GraphicsError::Load(path.into(), cause.to_string());
        let file = BufReader::new(File::open(path).map_err(|e| fail(&e))?);
        let reader = ImageReader::new(file).with_guessed_format().map_err(|e| fail(&e))?;
        if !reader.format().is_some_and(|format| format.reading_enabled()) {
            return Err(fail(&"it is not a PNG, GIF, PPM or PGM picture"));
        }
        let decoder = reader.into_decoder().map_err(|e| fail(&e))?;
        let (width, height) = decoder.dimensions();
        checked_area(width, height).map_err(|e| fail(&e))?;
        let rgba = DynamicImage::from_decoder(decoder).map_err(|e| fail(&e))?.into_rgba8();
        Ok(Image { anchor, width, height, rgba: rgba.into_raw() })
    }

    /// Writes a `.png`, `.gif` or `.ppm` file. GIF holds 256 colours, and PPM no transparency.
    /// Needs the `image` feature.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<(), GraphicsError> {
        let path = path.as_ref();
        let fail = |cause: &dyn ToString| GraphicsError::Save(path.into(), cause.to_string());
        let bytes = self.encode(format_of(path)?).map_err(|e| fail(&e))?;
        fs::write(path, bytes).map_err(|e| fail(&e))
    }

    /// The pixels are `0x00RRGGBB`, row by row.
    pub(crate) fn of_pixels(width: u32, height: u32, pixels: &[u32]) -> Image {
        let mut rgba = Vec::new();
        for pixel in pixels {
            let [_, r, g, b] = pixel.to_be_bytes();
            rgba.extend([r, g, b, u8::MAX]);
        }
        Image { anchor: Point::default(), width, height, rgba }
    }

    fn encode(&self, format: ImageFormat) -> ImageResult<Vec<u8>> {
        let (width, height, mut file) = (self.width, self.height, Cursor::new(Vec::new()));
        if format == ImageFormat::Pnm {
            let rgb: Vec<u8> = self.rgba.chunks(4).flat_map(|pixel| &pixel[..3]).copied().collect();
            PnmEncoder::new(&mut file)
                .with_subtype(PnmSubtype::Pixmap(SampleEncoding::Binary))
                .write_image(&rgb, width, height, ExtendedColorType::Rgb8)?;
        } else {
            let color = ExtendedColorType::Rgba8;
            image::write_buffer_with_format(&mut file, &self.rgba, width, height, color, format)?;
        }
        Ok(file.into_inner())
    }
}

impl Canvas {
    /// Writes the canvas to a file, as [`Image::save`] does. Needs the `image` feature.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<(), GraphicsError> {
        Image::of_pixels(self.width(), self.height(), self.pixels()).save(path)
    }
}

fn format_of(path: &Path) -> Result<ImageFormat, GraphicsError> {
    match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
        Some("png") => Ok(ImageFormat::Png),
        Some("gif") => Ok(ImageFormat::Gif),
        Some("ppm") => Ok(ImageFormat::Pnm),
        _ => Err(GraphicsError::UnknownExtension(path.into())),
    }
}
