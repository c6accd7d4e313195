//! Who the host is: the tab that last opened a link from the server's terminal.
//!
//! A link's key works once. So one that is seen on a projector, or found in a browser's history, is
//! worth nothing, and being on the server's own computer gives no rights.

use std::io;

use ninefold_game::tournament::Token;
use ninefold_store::{Store, StoreError};

/// The preference that keeps the host's token, so that the host's screen outlasts a restart.
const PREFERENCE: &str = "host-token";

pub struct HostAccess {
    host: Option<Token>,
    unused_key: Option<Token>,
}

impl HostAccess {
    pub fn load(store: &mut Store) -> Result<Self, StoreError> {
        Ok(Self {
            host: store
                .preference(PREFERENCE)?
                .and_then(|text| text.parse().ok()),
            unused_key: None,
        })
    }

    pub fn is_host(&self, device: Token) -> bool {
        self.host == Some(device)
    }

    pub fn has_key(&self) -> bool {
        self.unused_key.is_some()
    }

    /// The unused key, which is made if there is none.
    pub fn key(&mut self) -> io::Result<Token> {
        let mut bytes = [0; 16];
        getrandom::fill(&mut bytes)?;
        Ok(*self
            .unused_key
            .get_or_insert(Token(u128::from_ne_bytes(bytes))))
    }

    /// Makes the device the host if it has the key, and says whether it now is.
    pub fn unlock(
        &mut self,
        key: Option<Token>,
        device: Token,
        store: &mut Store,
    ) -> Result<bool, StoreError> {
        if key.is_some() && key == self.unused_key {
            store.set_preference(PREFERENCE, &device.to_string())?;
            (self.host, self.unused_key) = (Some(device), None);
        }
        Ok(self.is_host(device))
    }
}
