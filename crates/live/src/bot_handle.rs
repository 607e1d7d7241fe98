//! An outside bot in a game that can be cloned and compared.

use std::ops::Deref;
use std::sync::Arc;

/// Clones share one bot, and only they are equal.
#[derive(Debug)]
pub struct BotHandle<T: ?Sized>(pub(crate) Arc<T>);

impl<T: ?Sized> Clone for BotHandle<T> {
    fn clone(&self) -> Self {
        Self(Arc::clone(&self.0))
    }
}

impl<T: ?Sized> PartialEq for BotHandle<T> {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl<T: ?Sized> Eq for BotHandle<T> {}

impl<T: ?Sized> Deref for BotHandle<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}
