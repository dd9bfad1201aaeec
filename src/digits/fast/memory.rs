//! Zeroed tables that the system may refuse.

use bytemuck::Zeroable;

/// `count` zeroes, whose pages cost nothing until they are used.
pub(super) fn zeroed<T: Zeroable>(count: usize) -> Option<Vec<T>> {
    let mut table = bytemuck::allocation::try_zeroed_vec(count).ok()?;
    prefer_huge_pages(&mut table);
    Some(table)
}

/// The kernels stride through a large table in many streams, and with small pages most of those
/// strides miss the address cache.
#[cfg(target_os = "linux")]
#[allow(unsafe_code)]
fn prefer_huge_pages<T>(table: &mut [T]) {
    const HUGE_PAGE: usize = 2 << 20;
    let begin = table.as_mut_ptr().cast::<u8>();
    let skipped = begin.align_offset(HUGE_PAGE);
    let size = size_of_val(table).saturating_sub(skipped) / HUGE_PAGE * HUGE_PAGE;
    if size > 0 {
        // SAFETY: the range lies inside `table`, and this advice changes no byte of it. If the
        // system declines, the table only keeps its small pages.
        unsafe { libc::madvise(begin.add(skipped).cast(), size, libc::MADV_HUGEPAGE) };
    }
}

#[cfg(not(target_os = "linux"))]
fn prefer_huge_pages<T>(_: &mut [T]) {}
