//! Pictures on the clipboard. Text goes through iced, which knows nothing else.

use std::sync::{Arc, Mutex, PoisonError};

use arboard::ImageData;
use image::RgbaImage;

use crate::tr;

#[derive(Debug, Clone, thiserror::Error)]
pub enum ClipboardError {
    #[error("{}", tr!("clipboard-unreachable"))]
    Unreachable,
    #[error("{}", tr!("clipboard-empty"))]
    Empty,
}

impl From<arboard::Error> for ClipboardError {
    fn from(error: arboard::Error) -> Self {
        if let arboard::Error::ContentNotAvailable = error {
            return Self::Empty;
        }
        log::warn!("using the clipboard: {error}");
        Self::Unreachable
    }
}

/// The connection is kept, since on X11 a copied picture lasts only as long as it does.
#[derive(Clone, Default)]
pub struct PictureClipboard(Arc<Mutex<Option<arboard::Clipboard>>>);

impl PictureClipboard {
    pub fn copy(&self, image: RgbaImage) -> Result<(), ClipboardError> {
        let (width, height) = (image.width() as usize, image.height() as usize);
        self.with(|clipboard| clipboard.set_image(ImageData { width, height, bytes: image.into_raw().into() }))
    }

    pub fn paste(&self) -> Result<RgbaImage, ClipboardError> {
        let copied = self.with(arboard::Clipboard::get_image)?;
        let pixels = RgbaImage::from_raw(copied.width as u32, copied.height as u32, copied.bytes.into_owned());
        Ok(pixels.ok_or(arboard::Error::ConversionFailure)?)
    }

    fn with<T>(
        &self,
        act: impl FnOnce(&mut arboard::Clipboard) -> Result<T, arboard::Error>,
    ) -> Result<T, ClipboardError> {
        let mut kept = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let clipboard = kept.take().map_or_else(arboard::Clipboard::new, Ok)?;
        Ok(act(kept.insert(clipboard))?)
    }
}
