/** The position in a recorded run, moved by the display's frames. */
export class Player {
  time = 0;
  duration = 0;
  speed = 1;
  playing = false;

  readonly #onChange: () => void;
  #frame = 0;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  load(duration: number): void {
    this.duration = duration;
    this.seek(duration);
    if (!matchMedia("(prefers-reduced-motion: reduce)").matches) this.toggle();
  }

  seek(time: number): void {
    cancelAnimationFrame(this.#frame);
    this.playing = false;
    this.time = time;
    this.#onChange();
  }

  toggle(): void {
    if (this.playing) return this.seek(this.time);
    if (this.time >= this.duration) this.time = 0;
    this.playing = true;
    let last = performance.now();
    const step = (): void => {
      const now = performance.now();
      this.time = Math.min(this.duration, this.time + (now - last) * this.speed);
      last = now;
      this.playing = this.time < this.duration;
      if (this.playing) this.#frame = requestAnimationFrame(step);
      this.#onChange();
    };
    step();
  }

  setSpeed(speed: number): void {
    this.speed = speed;
    this.#onChange();
  }
}
