//! Budgets that refill with time: for a guest's input, its share of a core, and its connection.

use std::io;
use std::pin::Pin;
use std::task::{Context, Poll, ready};
use std::time::Duration;

use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::net::TcpStream;
use tokio::time::{Instant, Sleep};

use crate::limits::guest::WIRE_RATE;

pub struct Allowance {
    per_second: f64,
    most: f64,
    left: f64,
    at: Instant,
}

impl Allowance {
    pub fn new(per_second: f64, most: f64) -> Self {
        Self { per_second, most, left: most, at: Instant::now() }
    }

    fn refill(&mut self, now: Instant) {
        self.left =
            self.most.min(self.left + now.saturating_duration_since(self.at).as_secs_f64() * self.per_second);
        self.at = now;
    }

    /// Spends only if there is enough.
    pub fn try_spend(&mut self, amount: f64, now: Instant) -> bool {
        self.refill(now);
        let is_enough = amount <= self.left;
        self.left -= if is_enough { amount } else { 0.0 };
        is_enough
    }

    /// Spends what has already been used. If that leaves a debt, returns when it will be paid.
    pub fn charge(&mut self, amount: f64, now: Instant) -> Option<Instant> {
        self.refill(now);
        self.left -= amount;
        (self.left < 0.0).then(|| now + Duration::from_secs_f64(-self.left / self.per_second))
    }
}

/// A connection that is read no faster than [`WIRE_RATE`], so a flood of any kind waits in its sender's buffers.
pub struct Metered {
    stream: TcpStream,
    allowance: Allowance,
    resting: Option<Pin<Box<Sleep>>>,
}

impl Metered {
    pub fn new(stream: TcpStream) -> Self {
        Self { stream, allowance: Allowance::new(WIRE_RATE, WIRE_RATE), resting: None }
    }
}

impl AsyncRead for Metered {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context,
        buffer: &mut ReadBuf,
    ) -> Poll<io::Result<()>> {
        if let Some(resting) = &mut self.resting {
            ready!(resting.as_mut().poll(context));
            self.resting = None;
        }
        let before = buffer.filled().len();
        ready!(Pin::new(&mut self.stream).poll_read(context, buffer))?;
        let paid = self.allowance.charge((buffer.filled().len() - before) as f64, Instant::now());
        self.resting = paid.map(|at| Box::pin(tokio::time::sleep_until(at)));
        Poll::Ready(Ok(()))
    }
}

impl AsyncWrite for Metered {
    fn poll_write(mut self: Pin<&mut Self>, context: &mut Context, bytes: &[u8]) -> Poll<io::Result<usize>> {
        Pin::new(&mut self.stream).poll_write(context, bytes)
    }

    fn poll_flush(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_flush(context)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_shutdown(context)
    }
}
