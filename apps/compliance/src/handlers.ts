import { events } from '@sortie/contracts';
import { getBadgeImage } from './badges/get-badge-image.js';
import { deleteBadge, getBadge, saveBadge } from './badges/manage-badge.js';
import { consumer } from './context.js';
import { listAssessments, listControls } from './controls/list-controls.js';
import { createExport } from './exports/create-export.js';
import { downloadExport } from './exports/download-export.js';
import { listFrameworks } from './frameworks/list-frameworks.js';
import { getHistory } from './posture/get-history.js';
import { getOverview } from './posture/get-overview.js';
import { computePosture, getPosture } from './posture/get-posture.js';
import { getRemediation } from './remediation/get-remediation.js';

export const operations = [
  listFrameworks,
  getOverview,
  getPosture,
  computePosture,
  getHistory,
  listAssessments,
  listControls,
  getRemediation,
  createExport,
  downloadExport,
  getBadge,
  saveBadge,
  deleteBadge,
  getBadgeImage,
];

export const consumers = [
  // Only a target that has no scans can be deleted, so a badge is all that it can have here.
  consumer(events.targetDeleted, async ({ data }, { db }) => {
    await db.badge.deleteMany({ where: { targetId: data.targetId } });
  }),
];
