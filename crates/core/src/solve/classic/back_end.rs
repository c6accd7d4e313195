//! Which vector instructions the kernel runs on.

use fearless_simd::Level;

/// A choice of instructions, made at run time.
///
/// The kernel is compiled for AVX-512, for AVX2, and for the 128-bit vectors that the target always
/// has (SSE2, NEON or WebAssembly's, with plain arithmetic where there are none). Each further copy
/// would add a long stretch to every build.
#[derive(Clone, Copy, Debug)]
pub(super) struct BackEnd(pub(super) Level);

/// The widest vectors to use. The benchmark narrows them when it builds, to measure the others.
const MAX_BITS: u32 = match option_env!("NINEFOLD_BENCH_VECTOR_BITS") {
    Some(bits) => match u32::from_str_radix(bits, 10) {
        Ok(bits) => bits,
        Err(_) => panic!("NINEFOLD_BENCH_VECTOR_BITS is not a number"),
    },
    None => u32::MAX,
};

impl BackEnd {
    #[inline]
    pub(super) fn best() -> Self {
        Self::best_within(MAX_BITS)
    }

    /// The best that this CPU has, among those whose vectors have at most so many bits.
    #[inline]
    pub(super) fn best_within(bits: u32) -> Self {
        let best = Level::try_detect().unwrap_or(Level::baseline());
        Self(match bits {
            512.. => best,
            #[cfg(target_arch = "x86_64")]
            256.. => best.as_avx2().map_or(best, Level::Avx2),
            _ => Level::baseline(),
        })
    }
}

/// `on_back_end!(back_end, simd => body)` compiles `body` for each back end and runs the chosen
/// one.
#[cfg(target_arch = "x86_64")]
macro_rules! on_back_end {
    ($back_end:expr, $simd:ident => $body:expr) => {
        if let Some($simd) = $back_end.0.as_avx512() {
            on_back_end!(@with $simd, $body)
        } else if let Some($simd) = $back_end.0.as_avx2() {
            on_back_end!(@with $simd, $body)
        } else {
            let $simd = $back_end.0.as_sse2().expect("every x86-64 CPU has SSE2");
            on_back_end!(@with $simd, $body)
        }
    };
    (@with $simd:ident, $body:expr) => {
        fearless_simd::Simd::vectorize($simd, #[inline(always)] || $body)
    };
}

#[cfg(not(target_arch = "x86_64"))]
macro_rules! on_back_end {
    ($back_end:expr, $simd:ident => $body:expr) => {
        fearless_simd::dispatch!($back_end.0, $simd => $body)
    };
}

pub(super) use on_back_end;
