//! Bounds the memory that bodies hold while they arrive, wait for a worker, or wait to be read.

use std::sync::Arc;

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

/// A body up to this size is not counted, since the limit on connections bounds those. So an
/// ordinary move never lacks room.
const FREE_BYTES: usize = 64 << 10;

/// The bytes that large bodies share.
#[derive(Clone)]
pub struct MemoryPool(Arc<Semaphore>);

/// The pool has too few bytes left.
pub struct NoRoom;

/// A body, which gives its bytes back to the pool when it is dropped.
pub struct HeldBody {
    bytes: Vec<u8>,
    share: OwnedSemaphorePermit,
}

impl MemoryPool {
    pub fn new(bytes: usize) -> Self {
        Self(Arc::new(Semaphore::new(bytes)))
    }

    pub fn hold(&self, mut bytes: Vec<u8>) -> Result<HeldBody, NoRoom> {
        bytes.shrink_to_fit();
        let share = take(&self.0, bytes.len().saturating_sub(FREE_BYTES))?;
        Ok(HeldBody { bytes, share })
    }
}

impl HeldBody {
    pub fn extend(&mut self, more: &[u8]) -> Result<(), NoRoom> {
        let counted = (self.bytes.len() + more.len()).saturating_sub(FREE_BYTES);
        let added = take(self.share.semaphore(), counted - self.share.num_permits())?;
        self.share.merge(added);
        self.bytes.reserve_exact(more.len());
        self.bytes.extend_from_slice(more);
        Ok(())
    }
}

impl AsRef<[u8]> for HeldBody {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}

fn take(pool: &Arc<Semaphore>, bytes: usize) -> Result<OwnedSemaphorePermit, NoRoom> {
    let bytes = u32::try_from(bytes).or(Err(NoRoom))?;
    Arc::clone(pool)
        .try_acquire_many_owned(bytes)
        .or(Err(NoRoom))
}
