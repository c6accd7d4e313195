use super::band::Band;
use super::join::Join;
use super::split::SPLITS;
use super::table::Table;
use super::{WORK_PER_STEP, setup_steps};
use crate::{Budget, GaveUp};

/// Each of the three tables may take this much.
const MAX_TABLE_BYTES: usize = 8 << 20;

/// The number of solutions, or at least `wanted`. `None` if the tables do not fit in memory.
pub(in crate::solve::classic) fn count(
    bands: &[Band; 3],
    wanted: u128,
    budget: &mut Budget,
    progress: &mut dyn FnMut(u128),
) -> Result<Option<u128>, GaveUp> {
    budget.spend(setup_steps(bands))?;
    let Some((leader, join)) = tabulate(bands) else {
        return Ok(None);
    };
    let [firsts, seconds, thirds] = [0, 1, 2].map(|stack| {
        (0..SPLITS as u16)
            .filter_map(|split| Some((split, leader.number(stack, split)?)))
            .collect::<Vec<_>>()
    });
    let [slots_a, slots_b] = join.tables.each_ref().map(|table| &table.slots[..]);
    let mut total = 0;
    let mut weighted_places = Vec::new();
    for &(first, first_number) in &firsts {
        let mut work = 0;
        for (&(second, _), &row) in seconds
            .iter()
            .zip(leader.rows(first_number))
            .filter(|&(_, &row)| row != 0)
        {
            weighted_places.clear();
            for (&(third, _), &fills) in thirds
                .iter()
                .zip(&leader.slots[row as usize..])
                .filter(|&(_, &fills)| fills != 0)
            {
                weighted_places.extend(join.places(third).iter().map(|&[a, b]| [a, b, fills]));
            }
            let mut visited = 0;
            work += join.for_each_rows(first, second, |[row_a, row_b]| {
                let (row_a, row_b) = (&slots_a[row_a..], &slots_b[row_b..]);
                let product = |&[a, b, fills]: &[u16; 3]| {
                    u64::from(fills)
                        * u64::from(row_a[usize::from(a)])
                        * u64::from(row_b[usize::from(b)])
                };
                total += u128::from(weighted_places.iter().map(product).sum::<u64>());
                visited += weighted_places.len() as u64;
            });
            work += visited;
            if total >= wanted {
                return Ok(Some(total));
            }
            budget.spend(work / WORK_PER_STEP)?;
            work %= WORK_PER_STEP;
        }
        progress(total);
    }
    Ok(Some(total))
}

/// The band with the fewest fills leads. The largest goes first, as the likeliest not to fit.
fn tabulate(bands: &[Band; 3]) -> Option<(Table, Join)> {
    let mut by_size = bands.each_ref();
    by_size.sort_by_key(|band| band.fill_count());
    let table_of = |band: &Band| Table::new(&band.fills(), MAX_TABLE_BYTES);
    let others = [table_of(by_size[2])?, table_of(by_size[1])?];
    let leader = by_size[0].fills();
    Some((
        Table::new(&leader, MAX_TABLE_BYTES)?,
        Join::new(&leader, others),
    ))
}
