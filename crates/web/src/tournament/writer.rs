//! One thread answers the tournament's requests. All that are waiting share one transaction, so a
//! class waits for the disk once rather than once for each pupil. No answer leaves before the commit.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::{io, iter, thread};

use ninefold_protocol::Reply;
use ninefold_protocol::tournament::{Caller, TournamentRoute};
use ninefold_store::Host;
use ninefold_words::Words;
use tokio::sync::oneshot;

use super::store_failure;
use crate::api::{busy, internal_failure};

/// One for each connection.
const MAX_WAITING: usize = 1024;

pub struct Writer(SyncSender<Job>);

struct Job {
    route: &'static TournamentRoute,
    caller: Caller,
    body: String,
    reply_to: oneshot::Sender<Reply>,
}

/// After a panic the transaction is rolled back, and a [`Host`] reads the file again.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Writer {
    pub fn start(host: Arc<Mutex<Host>>, words: Words) -> io::Result<Self> {
        let (sender, jobs) = sync_channel(MAX_WAITING);
        thread::Builder::new().spawn(move || work(&jobs, &host, words))?;
        Ok(Self(sender))
    }

    pub async fn answer(
        &self,
        route: &'static TournamentRoute,
        caller: Caller,
        body: String,
    ) -> Reply {
        let (reply_to, reply) = oneshot::channel();
        match self.0.try_send(Job {
            route,
            caller,
            body,
            reply_to,
        }) {
            Ok(()) => reply.await.unwrap_or_else(|_| internal_failure()),
            Err(_) => busy(),
        }
    }
}

fn work(jobs: &Receiver<Job>, host: &Mutex<Host>, words: Words) {
    for first in jobs {
        // Those that arrive while the others are answered join them.
        let waiting = iter::once(first).chain(jobs.try_iter()).take(MAX_WAITING);
        let _ = catch_unwind(AssertUnwindSafe(|| answer_together(waiting, host, words)));
    }
}

fn answer_together(mut jobs: impl Iterator<Item = Job>, host: &Mutex<Host>, words: Words) {
    let mut answered = Vec::new();
    let outcome = lock(host).update_current(|tournament| {
        for job in jobs.by_ref() {
            answered.push((
                job.reply_to,
                job.route.answer(tournament, job.caller, &job.body),
            ));
        }
    });
    let failure = outcome.err().map(|error| store_failure(&error, words));
    if let Some(failure) = &failure {
        answered.extend(jobs.map(|job| (job.reply_to, failure.clone())));
    }
    for (reply_to, reply) in answered {
        // Its client may have hung up.
        let _ = reply_to.send(failure.clone().unwrap_or(reply));
    }
}
