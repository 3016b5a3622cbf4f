import { Select } from '../ui/fields.js';
import { FileDrop } from '../ui/file-drop.js';
import { select } from '../workspace/selection.js';
import type { SavedAnswers } from '../workspace/things.js';
import { thingsOf } from '../workspace/workspace.js';

/** Takes a new answer file, or one that the workspace already has. */
export function AnswerFile({ current, onFile }: { current: SavedAnswers | undefined; onFile(file: File): void }) {
  const kept = thingsOf('answers');
  const choices = kept.map(({ id, name }) => [id, name] as const);
  return (
    <>
      <FileDrop
        label="Response file"
        hint="CSV, Excel or JSON, or the export of a survey tool"
        file={current?.file}
        onFile={onFile}
      />
      {kept.some((answers) => answers !== current) && (
        <div class="fields wide">
          <Select
            label="Answers in your workspace"
            value={current?.id ?? ''}
            options={current ? choices : [['', 'Choose…'], ...choices]}
            onChange={(answersId) => select({ answersId })}
          />
        </div>
      )}
    </>
  );
}
