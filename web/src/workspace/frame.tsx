import type { ComponentType } from 'preact';
import { useStore } from '../state/store.js';
import { unsavedIds, workspaceOpened } from './workspace.js';

/** The view, once the workspace is open, below a warning whenever work could not be stored. */
export async function inWorkspace(View: ComponentType): Promise<ComponentType> {
  await workspaceOpened;
  return function Framed() {
    const isUnsaved = useStore(unsavedIds).size > 0;
    return (
      <>
        {isUnsaved && (
          <p class="notice error" role="alert">
            Your work cannot be saved in this browser, whose storage is full or blocked. Before you leave,{' '}
            <a href="#/workspace">save it as a project file</a>.
          </p>
        )}
        <View />
      </>
    );
  };
}
