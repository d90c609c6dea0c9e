import './ui/page.css';
import { tr } from './words/language';

// The import loads the WebAssembly, which fails in an old browser. It is dynamic so as to catch that.
import('./app')
  .then(({ start }) => start())
  .catch((error: unknown) => {
    const message = document.body.appendChild(document.createElement('p'));
    message.className = 'failure';
    message.textContent = tr(
      `Kalah could not start. It needs a connection the first time, and Chrome 111, Firefox 114, Safari 16.4 or later. (${String(error)})`,
      `Игра не запустилась. В первый раз ей нужна сеть; подойдут Chrome 111, Firefox 114, Safari 16.4 и новее. (${String(error)})`,
    );
  });
