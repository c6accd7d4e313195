//! Which browser holds a player's place, and how the place moves to another.

use std::fmt;
use std::str::FromStr;

use super::roster::{NoPlace, Player, Seat, Tournament};

const HEX_DIGITS: usize = 32;

/// A secret of 128 random bits, written as 32 hexadecimal digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Token(pub u128);

/// Some text is not a [`Token`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a token is {HEX_DIGITS} hexadecimal digits")]
pub struct NotAToken;

impl FromStr for Token {
    type Err = NotAToken;

    fn from_str(text: &str) -> Result<Self, NotAToken> {
        let is_hex = text.len() == HEX_DIGITS && text.bytes().all(|byte| byte.is_ascii_hexdigit());
        let value = u128::from_str_radix(text, 16).ok().filter(|_| is_hex);
        value.map(Self).ok_or(NotAToken)
    }
}

impl fmt::Display for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:0HEX_DIGITS$x}", self.0)
    }
}

/// A browser's request for a player's place, which waits for the host.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Claim {
    /// The browser that asks.
    pub device: Token,
    /// Four digits that both screens show, so that the host can tell who asks. They are no secret.
    pub code: u16,
}

impl Player {
    /// The code of this device's claim to the place, if it has one.
    pub fn code_of(&self, device: Token) -> Option<u16> {
        let claim = self.claim.filter(|claim| claim.device == device);
        claim.map(|claim| claim.code)
    }
}

impl Tournament {
    /// Asks for a place. A place and a device each have at most one claim, the latest.
    pub fn claim(&mut self, seat: Seat, device: Token, seed: u64) -> Result<(), NoPlace> {
        let player = self.player(seat)?;
        if player.device != Some(device) && player.code_of(device).is_none() {
            self.withdraw_claim(device);
            let code = 1000 + (seed % 9000) as u16;
            self.player_mut(seat)?.claim = Some(Claim { device, code });
        }
        Ok(())
    }

    /// Takes back whatever this device has asked for.
    pub fn withdraw_claim(&mut self, device: Token) {
        for player in &mut self.players {
            player.claim.take_if(|claim| claim.device == device);
        }
    }

    /// Grants or refuses the claim with this code. One that has replaced it meanwhile goes on waiting.
    pub fn settle_claim(&mut self, seat: Seat, code: u16, grants: bool) -> Result<(), NoPlace> {
        let player = self.player_mut(seat)?;
        let claim = player.claim.take_if(|claim| claim.code == code);
        if let Some(claim) = claim.filter(|_| grants) {
            player.device = Some(claim.device);
        }
        Ok(())
    }
}
