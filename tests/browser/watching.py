"""Scripts that note how the page uses the real sound and wake locks, and change neither."""

# `unlocks` has the event in which each try to start sound was made, and `notes` counts the tones.
WATCH_SOUND = """
    window.unlocks = [];
    window.notes = 0;
    window.AudioContext = class extends AudioContext {
        constructor() {
            super();
            window.audio = this;
            unlocks.push(window.event?.type);
        }
        resume() {
            unlocks.push(window.event?.type);
            return super.resume();
        }
    };
    window.OscillatorNode = class extends OscillatorNode {
        start(when) {
            notes++;
            super.start(when);
        }
    };
"""

WATCH_WAKE_LOCKS = """
    window.locks = [];
    window.heldLocks = () => locks.filter((lock) => !lock.released).length;
    const request = WakeLock.prototype.request;
    WakeLock.prototype.request = async function (type) {
        const lock = await request.call(this, type);
        locks.push(lock);
        return lock;
    };
"""
