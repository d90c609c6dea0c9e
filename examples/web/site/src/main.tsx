import { render } from 'preact';
import './ui/page.css';
import { TechnicalDetail } from './ui/technical-detail';
import { _ } from './words/language';

// The import loads the WebAssembly, which fails in an old browser. It is dynamic so as to catch that.
import('./app')
  .then(({ start }) => start())
  .catch((error: unknown) => {
    const message = _(
      'Kalah could not start. It needs a connection the first time, and Chrome 111, Firefox 114, Safari 16.4 or later.',
    );
    render(
      <div class="failure">
        <p>{message}</p>
        <TechnicalDetail text={String(error)} />
      </div>,
      document.getElementById('app') as HTMLElement,
    );
  });
