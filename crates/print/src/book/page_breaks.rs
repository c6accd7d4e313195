//! Where to turn the page between blocks that cannot be split, such as diagrams.

/// A page costs the square of the share of it that is left white. A page that is too full makes its
/// diagrams smaller, and costs this many times the square of its excess.
const EXCESS_WEIGHT: f32 = 4.0;

#[derive(Clone, Copy)]
pub(super) struct Block {
    /// The height that it would like, and the height to which it can shrink.
    pub(super) height: f32,
    pub(super) least_height: f32,
    /// Left out at the head of a page.
    pub(super) space_above: f32,
    pub(super) keep: Keep,
}

/// How a block belongs with the next one.
#[derive(Clone, Copy)]
pub(super) enum Keep {
    Apart,
    /// They look better on one page.
    Near,
    /// They are read together, so they share a page or else face each other.
    InView,
}

impl Keep {
    /// What it costs to end a page here. A page that is half empty costs 0.25.
    fn cost(self, is_recto: bool) -> f32 {
        match (self, is_recto) {
            (Self::Apart, _) => 0.0,
            (Self::Near | Self::InView, false) => 0.15,
            (Self::Near, true) => 0.25,
            (Self::InView, true) => 4.0,
        }
    }
}

/// How one block is set.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Setting {
    pub(super) starts_page: bool,
    pub(super) height: f32,
}

/// The cheapest way to set the blocks on pages of this height. The first of them starts a page.
pub(super) fn settle(blocks: &[Block], page_height: f32, starts_on_recto: bool) -> Vec<Setting> {
    // For the blocks from each on, starting on a verso and on a recto: the least cost, and the end
    // of the first page.
    let mut best = vec![[(0.0, blocks.len()); 2]; blocks.len() + 1];
    for start in (0..blocks.len()).rev() {
        best[start] = [false, true].map(|is_recto| {
            let fits = |&end: &usize| heights(&blocks[start..end]).0 <= page_height;
            // A block that is taller than a page has one to itself.
            let ends = (start + 2..=blocks.len()).take_while(fits);
            let cost = |end: usize| {
                let white = 1.0 - heights(&blocks[start..end]).1 / page_height;
                let weight = if white < 0.0 { EXCESS_WEIGHT } else { 1.0 };
                let (later, _) = best[end][usize::from(!is_recto)];
                weight * white * white + blocks[end - 1].keep.cost(is_recto) + later
            };
            let cheaper = |one: (f32, usize), end| match cost(end) {
                cost if cost < one.0 => (cost, end),
                _ => one,
            };
            ends.fold((cost(start + 1), start + 1), cheaper)
        });
    }

    let (mut settings, mut is_recto) = (Vec::new(), starts_on_recto);
    while settings.len() < blocks.len() {
        let (_, end) = best[settings.len()][usize::from(is_recto)];
        let page = &blocks[settings.len()..end];
        let (least, wanted) = heights(page);
        let shrinkage = match wanted - page_height {
            excess if excess > 0.0 => (excess / (wanted - least)).min(1.0),
            _ => 0.0,
        };
        settings.extend(page.iter().enumerate().map(|(index, block)| Setting {
            starts_page: index == 0,
            height: block.height - shrinkage * (block.height - block.least_height),
        }));
        is_recto = !is_recto;
    }
    settings
}

/// The least height of the blocks of one page, and the height that they would like.
fn heights(page: &[Block]) -> (f32, f32) {
    let spaces: f32 = page[1..].iter().map(|block| block.space_above).sum();
    page.iter().fold((spaces, spaces), |sums, block| {
        (sums.0 + block.least_height, sums.1 + block.height)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn block(least_height: f32, height: f32, keep: Keep) -> Block {
        Block {
            height,
            least_height,
            space_above: 0.0,
            keep,
        }
    }

    #[test]
    fn blocks_that_are_read_together_face_each_other_or_share_a_page() {
        let blocks = [
            block(40.0, 40.0, Keep::Apart),
            block(55.0, 55.0, Keep::InView),
            block(40.0, 40.0, Keep::Apart),
            block(55.0, 55.0, Keep::Apart),
        ];
        let starts = |is_recto| {
            let settings = settle(&blocks, 100.0, is_recto);
            Vec::from_iter(settings.iter().map(|one| one.starts_page))
        };
        assert_eq!(starts(false), [true, false, true, false]);
        assert_eq!(starts(true), [true, true, false, true]);
    }

    #[test]
    fn a_block_shrinks_only_as_far_as_its_page_needs() {
        let blocks = [
            block(60.0, 80.0, Keep::InView),
            block(30.0, 30.0, Keep::Apart),
            block(150.0, 150.0, Keep::Apart),
        ];
        let settings = settle(&blocks, 100.0, true);
        let heights = Vec::from_iter(settings.iter().map(|one| one.height));
        assert_eq!(heights, [70.0, 30.0, 150.0]);
    }
}
