/**
 * Importing this defines `<ogive-test>`, wherever there are custom elements.
 *
 * @module
 */
import { type OgiveEventDetails, OgiveTestElement } from './element.js';

export type { NoScore } from '../test/no-score.js';
export type { StoredTest } from './storage.js';
export { defaultStrings, type Strings } from './strings.js';
export { type OgiveEventDetails, OgiveTestElement };

type OgiveEvents = { [Type in keyof OgiveEventDetails]: CustomEvent<OgiveEventDetails[Type]> };

declare global {
  interface HTMLElementTagNameMap {
    'ogive-test': OgiveTestElement;
  }
  interface HTMLElementEventMap extends OgiveEvents {}
}

if (globalThis.customElements && !customElements.get('ogive-test'))
  customElements.define('ogive-test', OgiveTestElement);
