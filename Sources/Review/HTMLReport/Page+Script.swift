extension Page {
  static let script: HTML = """
    const audio = new Audio();
    let run = 0;  // Counts each new request for sound, so that an older one knows to give up.
    const rest = milliseconds => new Promise(resolve => setTimeout(resolve, milliseconds));

    function mark(item) {
      for (const old of document.querySelectorAll('.current')) old.classList.remove('current');
      const twins = item?.dataset.stop && item.closest('section').querySelectorAll(`[data-stop="${item.dataset.stop}"]`);
      for (const twin of twins || (item ? [item] : [])) twin.classList.add('current');
    }

    function stop() {
      audio.pause();
      document.querySelector('.playing')?.classList.remove('playing');
      return ++run;
    }

    function sound(clip, cut) {
      return new Promise(resolve => {
        audio.src = 'data:audio/wav;base64,' + document.getElementById('clip' + clip).textContent;
        audio.onended = audio.onerror = resolve;
        audio.play().then(() => cut && setTimeout(resolve, cut), resolve);
      });
    }

    async function play(buttons) {
      const mine = stop();
      for (const button of buttons) {
        button.classList.add('playing');
        button.scrollIntoView({block: 'nearest'});
        mark(button.closest('.speech li'));
        for (const clip of button.dataset.clips.split(' ')) {
          await sound(clip, Number(button.dataset.cut));
          if (run !== mine) return;
          audio.pause();
          if (!button.dataset.cut) await rest(300);
          if (run !== mine) return;
        }
        button.classList.remove('playing');
      }
    }

    document.addEventListener('click', ({target}) => {
      const section = target.closest('section'), box = target.closest('g[data-stop]');
      const button = box ? section.querySelector(`li[data-stop="${box.dataset.stop}"] button`) : target.closest('button');
      if (!button || button.disabled) return;
      if (box) button.focus();
      if (button.matches('.playing') || (button.matches('.all') && section.querySelector('.playing'))) stop();
      else play(button.matches('.all') ? section.querySelectorAll('.speech .play:enabled') : [button]);
    });

    document.addEventListener('keydown', event => {
      if (event.key === 'Escape') stop();
      const step = {ArrowDown: 1, ArrowUp: -1}[event.key];
      if (!step || !event.target.matches('.play')) return;
      const buttons = [...event.target.closest('section').querySelectorAll('.play:enabled')];
      const next = buttons[buttons.indexOf(event.target) + step];
      if (!next) return;
      event.preventDefault();
      next.focus();
      play([next]);
    });

    for (const kind of ['focusin', 'pointerover']) {
      document.addEventListener(kind, ({target}) => target.closest?.('[data-stop]') && mark(target.closest('[data-stop]')));
    }
    """
}
