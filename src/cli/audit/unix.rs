//! Every Unix call that an audit makes.
//!
//! Linux also has `/proc`, a descriptor for a process, and the adoption of orphans. Where those are
//! missing, limits are applied when a run ends, and a process that leaves its group is not found.

use std::collections::BTreeSet;
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus};
use std::sync::{Mutex, RwLock};
use std::time::Duration;
use std::{fs, io};

use rustix::event::{PollFd, PollFlags, Timespec};
use rustix::process::{self, Pid, Resource, Rlimit, Signal, WaitId, WaitIdOptions, WaitOptions};

/// More than any edition's memory, so that deep recursion ends at the memory limit.
const STACK: u64 = 512 << 20;

/// The groups that are running, and the children that this process had before it began.
static SPARED: Mutex<BTreeSet<i32>> = Mutex::new(BTreeSet::new());

/// Held to read while a child is started and listed, and to write while strays are ended.
static STARTING: RwLock<()> = RwLock::new(());

/// Sets what every child inherits: a generous stack, and no core files. Setting them here and not
/// in each child lets children start without a fork.
pub fn prepare() {
    for (resource, wanted) in [(Resource::Stack, STACK), (Resource::Core, 0)] {
        let maximum = process::getrlimit(resource).maximum;
        let _ = process::setrlimit(
            resource,
            Rlimit { current: Some(wanted.min(maximum.unwrap_or(wanted))), maximum },
        );
    }
    #[cfg(target_os = "linux")]
    let _ = process::set_child_subreaper(Some(process::getpid()));
    spared().extend(adopted());
}

fn spared() -> std::sync::MutexGuard<'static, BTreeSet<i32>> {
    SPARED.lock().expect("nothing panics under this lock")
}

/// CPU time, and resident memory in bytes.
#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub cpu: Duration,
    pub memory: u64,
}

/// A child, with a process group of its own for all that it starts.
pub struct Group {
    pub child: Child,
    leader: Pid,
    /// Becomes readable when the leader exits.
    exit: Option<OwnedFd>,
}

impl Group {
    pub fn start(command: &mut Command) -> io::Result<Group> {
        let _starting = STARTING.read();
        let child = command.process_group(0).spawn()?;
        let leader = Pid::from_child(&child);
        spared().insert(leader.as_raw_pid());
        #[cfg(target_os = "linux")]
        let exit = process::pidfd_open(leader, process::PidfdFlags::empty()).ok();
        #[cfg(not(target_os = "linux"))]
        let exit = None;
        Ok(Group { child, leader, exit })
    }

    /// Waits until a pipe can be read, the leader exits, or `patience` ends. Says which pipes can.
    pub fn wait_for(&self, pipes: [Option<BorrowedFd>; 2], patience: Duration) -> [bool; 2] {
        let is_blind = self.exit.is_none() && pipes.iter().all(Option::is_none);
        let patience = if is_blind { patience / 20 } else { patience };
        readable(pipes, self.exit.as_ref().map(AsFd::as_fd), patience)
    }

    /// Whether the leader has exited. It is not reaped, so its id cannot yet pass to a stranger.
    pub fn has_exited(&self) -> bool {
        let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        !matches!(process::waitid(WaitId::Pid(self.leader), options), Ok(None))
    }

    /// What the leader and its descendants use at this moment.
    pub fn usage(&self) -> Usage {
        usage_of_tree(self.leader.as_raw_pid()).unwrap_or_default()
    }

    /// Ends the whole group and any strays. Gives the leader's status and what it used.
    pub fn end(self) -> io::Result<(ExitStatus, Usage)> {
        let _ = process::kill_process_group(self.leader, Signal::KILL);
        let _ = process::kill_process(self.leader, Signal::KILL);
        let reaped = reap(self.leader);
        spared().remove(&self.leader.as_raw_pid());
        end_strays();
        reaped
    }
}

/// Which of `pipes` can be read, after waiting for one of them or for `other`.
pub fn readable(
    pipes: [Option<BorrowedFd>; 2],
    other: Option<BorrowedFd>,
    patience: Duration,
) -> [bool; 2] {
    let open = pipes.into_iter().chain([other]).flatten();
    let mut polled: Vec<PollFd> =
        open.map(|fd| PollFd::from_borrowed_fd(fd, PollFlags::IN)).collect();
    // A signal may cut the wait short, and then nothing is ready.
    let _ = rustix::event::poll(&mut polled, Timespec::try_from(patience).ok().as_ref());
    let mut ready = polled.iter().map(|fd| !fd.revents().is_empty());
    pipes.map(|pipe| pipe.is_some() && ready.next() == Some(true))
}

#[allow(unsafe_code)]
fn reap(child: Pid) -> io::Result<(ExitStatus, Usage)> {
    // SAFETY: `rusage` holds only integers, for which zero is valid.
    let (mut status, mut used) = (0, unsafe { std::mem::zeroed::<libc::rusage>() });
    // SAFETY: both pointers are to live values of the types that `wait4` writes.
    while unsafe { libc::wait4(child.as_raw_pid(), &mut status, 0, &mut used) } < 0 {
        let error = io::Error::last_os_error();
        if error.kind() != io::ErrorKind::Interrupted {
            return Err(error);
        }
    }
    let time = |time: libc::timeval| Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000);
    let memory = used.ru_maxrss as u64 * if cfg!(target_os = "macos") { 1 } else { 1024 };
    Ok((
        ExitStatus::from_raw(status),
        Usage { cpu: time(used.ru_utime) + time(used.ru_stime), memory },
    ))
}

/// This process's peak memory. Linux counts it towards the peak of every child that it starts, so a
/// child's figure means something only if it is higher.
pub fn own_peak_memory() -> u64 {
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let kilobytes = status
        .split_once("VmHWM:")
        .and_then(|(_, rest)| rest.split_whitespace().next()?.parse::<u64>().ok());
    // The kernel's counters run a little behind.
    kilobytes.map_or(0, |kilobytes| (kilobytes + 1024) * 1024)
}

pub fn signal_name(signal: i32) -> String {
    match signal {
        libc::SIGSEGV => "a segmentation fault (SIGSEGV)".to_owned(),
        libc::SIGABRT => "an abort (SIGABRT)".to_owned(),
        libc::SIGFPE => "an arithmetic error (SIGFPE)".to_owned(),
        libc::SIGILL => "an illegal instruction (SIGILL)".to_owned(),
        libc::SIGBUS => "a bus error (SIGBUS)".to_owned(),
        _ => format!("signal {signal}"),
    }
}

fn children_of_thread(process: i32, thread: &str) -> Vec<i32> {
    let list =
        fs::read_to_string(format!("/proc/{process}/task/{thread}/children")).unwrap_or_default();
    list.split_whitespace().filter_map(|id| id.parse().ok()).collect()
}

/// The children of the main thread, which is the one that adopts orphans.
fn adopted() -> Vec<i32> {
    let own = process::getpid().as_raw_pid();
    children_of_thread(own, &own.to_string())
}

/// Ends and reaps the orphans of runs that are over, even those that left their group.
fn end_strays() {
    let strays = || -> Vec<Pid> {
        let is_stray = |&child: &Pid| {
            let group = process::getpgid(Some(child));
            group.is_ok_and(|group| {
                group != process::getpgrp()
                    && [child, group].iter().all(|id| !spared().contains(&id.as_raw_pid()))
            })
        };
        adopted().into_iter().filter_map(Pid::from_raw).filter(is_stray).collect()
    };
    while !strays().is_empty() {
        let _alone = STARTING.write();
        for stray in strays() {
            if process::kill_process(stray, Signal::KILL).is_err() {
                spared().insert(stray.as_raw_pid());
                continue;
            }
            let _ = process::waitpid(Some(stray), WaitOptions::empty());
        }
    }
}

fn usage_of_tree(process: i32) -> Option<Usage> {
    let stat = fs::read(format!("/proc/{process}/stat")).ok()?;
    // After the name, which may hold anything, the third field comes first.
    let stat = String::from_utf8_lossy(stat.rsplit(|&byte| byte == b')').next()?);
    let field = |number: usize| stat.split_whitespace().nth(number - 3)?.parse::<u64>().ok();
    let ticks = (14..=17).map(field).sum::<Option<u64>>()?;
    let mut usage = Usage {
        cpu: Duration::from_millis(ticks * 1000 / rustix::param::clock_ticks_per_second()),
        memory: field(24)? * rustix::param::page_size() as u64,
    };
    for thread in fs::read_dir(format!("/proc/{process}/task")).ok()?.flatten() {
        for child in children_of_thread(process, &thread.file_name().to_string_lossy()) {
            let more = usage_of_tree(child).unwrap_or_default();
            usage = Usage { cpu: usage.cpu + more.cpu, memory: usage.memory + more.memory };
        }
    }
    Some(usage)
}
