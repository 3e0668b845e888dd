//! The order in which to sweep a component. A sweep's states multiply with the numbers that it has begun and not
//! finished, so the next group is always the one that begins the fewest and does most to finish the others.

use super::component::{Component, Group};

/// The price of beginning a number, which its groups earn back in equal shares. 840 is the least common multiple of 1
/// to 8, so the shares are whole for any count of groups.
const BEGIN: i32 = 840;

pub(super) fn sweep_order(component: &Component) -> Vec<&Group> {
    let Component { numbers, groups, .. } = component;
    let credit = |groups_left: usize| BEGIN / groups_left as i32;
    let mut groups_left: Vec<usize> = numbers.iter().map(|number| number.groups.len()).collect();
    let mut prices: Vec<i32> = groups
        .iter()
        .map(|group| group.numbers.iter().map(|&number| BEGIN - credit(groups_left[usize::from(number)])).sum())
        .collect();

    // Groups were found breadth first, so the last lies at a far end, from where a sweep has only one front.
    let mut candidates = vec![groups.len() - 1];
    let mut offered = vec![false; groups.len()];
    offered[groups.len() - 1] = true;
    let mut order = Vec::with_capacity(groups.len());
    while let Some(cheapest) = (0..candidates.len()).min_by_key(|&index| prices[candidates[index]]) {
        let group = &groups[candidates.remove(cheapest)];
        order.push(group);
        for number in group.numbers.iter().map(|&number| usize::from(number)) {
            let (around, left) = (&numbers[number].groups, groups_left[number]);
            groups_left[number] -= 1;
            if left == 1 {
                continue;
            }
            let discount = credit(left - 1) - credit(left) + if left == around.len() { BEGIN } else { 0 };
            for other in around.iter().map(|&other| usize::from(other)) {
                prices[other] -= discount;
                if !std::mem::replace(&mut offered[other], true) {
                    candidates.push(other);
                }
            }
        }
    }
    order
}
