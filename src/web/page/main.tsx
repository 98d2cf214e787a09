import { render } from 'preact';
import { keepToken } from './api.ts';
import { App } from './app.tsx';

keepToken();
render(<App />, document.querySelector('#app') ?? document.body);
